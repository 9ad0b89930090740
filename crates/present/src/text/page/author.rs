//! The page on which a lecturer writes a lesson, and the text that it offers to start from.

use crate::text::{Lang, Phrase};

phrases! {
    MY_LESSON "My lesson" "Mi lección";
    LESSON_TEXT "The lesson's text" "El texto de la lección";
    TEXT "Text" "Texto";
    NEW "New" "Nueva";
    EARLIER_DRAFTS "Earlier drafts" "Borradores anteriores";
    INSERT "Insert" "Insertar";
    MISTAKES "Mistakes" "Errores";
    VIEW_HINT "To add a live view or a question, open it on any page and press “Add to my lesson”."
        "Para añadir una vista en vivo o una pregunta, ábrela en cualquier página y pulsa «Añadir a mi lección».";
    ADD "Add to my lesson" "Añadir a mi lección";
    OPEN_MY_LESSON "Open my lesson" "Abrir mi lección";
    INSTEAD "Instead, ask students to" "O bien, pedir que";
    QUESTION_TITLE "Homework" "Deberes";

    STARTER "---
lesson: 1
---

# My lesson

Each heading with one or two hashes starts a slide.

## A first slide

- Text is **Markdown**, and formulas are TeX: $T_p = O(\\log^2 n)$.
- The figure is a live run. Press Next.

```view
sort/odd-even?keys=5,2,8,1
```

```notes
These are for the speaker.
```
" "---
lesson: 1
---

# Mi lección

Cada título con una o dos almohadillas empieza una diapositiva.

## Una primera diapositiva

- El texto es **Markdown**, y las fórmulas son TeX: $T_p = O(\\log^2 n)$.
- La figura es una ejecución en vivo. Pulsa Siguiente.

```view
sort/odd-even?keys=5,2,8,1
```

```notes
Estas son para quien habla.
```
";
    BLANK "---\nlesson: 1\n---\n\n# My lesson\n" "---\nlesson: 1\n---\n\n# Mi lección\n";
}

/// What the Insert menu offers, each as its name and its text.
pub const SNIPPETS: [(Phrase, Phrase); 7] = [
    (
        Phrase("A slide", "Una diapositiva"),
        Phrase("## Title\n\n- A point.", "## Título\n\n- Una idea."),
    ),
    (
        Phrase("A formula", "Una fórmula"),
        Phrase(
            "$$T_p = \\frac{n}{p} \\log \\frac{n}{p}$$",
            "$$T_p = \\frac{n}{p} \\log \\frac{n}{p}$$",
        ),
    ),
    (
        Phrase("A table", "Una tabla"),
        Phrase(
            "| Algorithm | Time |\n|---|---|\n| Odd-even | $O(n)$ |",
            "| Algoritmo | Tiempo |\n|---|---|\n| Par-impar | $O(n)$ |",
        ),
    ),
    (
        Phrase("Speaker's notes", "Notas del docente"),
        Phrase("```notes\nWhat to say.\n```", "```notes\nQué decir.\n```"),
    ),
    (
        Phrase("A slide with a program", "Una diapositiva con un programa"),
        Phrase(
            "## A program\n\n```lock\nmachine line\nneeds p = 2\n\nsort_block()\nif id = 0 then\n  compare_split_min(1)\nelse\n  compare_split_max(0)\n```",
            "## Un programa\n\n```lock\nmachine line\nneeds p = 2\n\nsort_block()\nif id = 0 then\n  compare_split_min(1)\nelse\n  compare_split_max(0)\n```",
        ),
    ),
    (
        Phrase(
            "A slide with a question",
            "Una diapositiva con una pregunta",
        ),
        Phrase(
            "## Homework\n\n```question\nsort/odd-even?n=8\nask: round\npoints: 1\n```",
            "## Deberes\n\n```question\nsort/odd-even?n=8\nask: round\npoints: 1\n```",
        ),
    ),
    (
        Phrase("This slide in Spanish", "Esta diapositiva en inglés"),
        Phrase(
            "## Título {lang=es}\n\n- Una idea.",
            "## Title {lang=en}\n\n- A point.",
        ),
    ),
];

pub fn added(slide: usize, is_a_question: bool, lang: Lang) -> String {
    match is_a_question {
        true => say!(
            lang,
            "Added as a question, on slide {slide}. Each student gets their own keys and step.",
            "Añadida como pregunta, en la diapositiva {slide}. Cada estudiante tiene sus claves y su paso."
        ),
        false => say!(
            lang,
            "Added as slide {slide}.",
            "Añadida como diapositiva {slide}."
        ),
    }
}

pub fn line_count(lines: usize, lang: Lang) -> String {
    say!(lang, "lines: {lines}", "líneas: {lines}")
}
