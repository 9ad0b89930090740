//! What each page is for, in a sentence.

phrases! {
    STEP_THROUGH "Watch one sort run on its machine. Practice and printed sheets start here."
        "Mira una ordenación en su máquina. De aquí salen la práctica y las hojas impresas.";
    COST "Chart time, speed-up and efficiency as n or p grows."
        "Representa el tiempo, la aceleración y la eficiencia al crecer n o p.";
    COMPARE "Run two sorts side by side, on the same keys."
        "Ejecuta dos ordenaciones lado a lado, con las mismas claves.";
    WRITE "Type your own algorithm, run it and have it checked."
        "Escribe tu propio algoritmo, ejecútalo y haz que se compruebe.";
    MEASURE "Time a program on this computer's own cores."
        "Cronometra un programa en los núcleos de este ordenador.";
    EXPLORE "Schedule a trace, and see which coflows were late and why."
        "Planifica una traza y mira qué coflujos se retrasaron y por qué.";
    EXPLAIN "Follow each decision of the scheduler, on a small example."
        "Sigue cada decisión del planificador en un ejemplo pequeño.";
    EXPERIMENTS "Find which method does best as a setting varies."
        "Averigua qué método es el mejor al variar un ajuste.";
    COURSE "Ready lessons to present or follow, with their homework."
        "Lecciones listas para presentar o seguir, con sus deberes.";
    MY_LESSON "Write your own slides and homework."
        "Escribe tus propias diapositivas y deberes.";
}
