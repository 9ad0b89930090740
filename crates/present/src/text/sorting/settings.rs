//! The words for each row of the table of sorting settings: its control's, and its flag's.

use lockstep_common::{CompactSort, Named};
use lockstep_sorting::cost::{Links, Routing};
use lockstep_sorting::options::{
    Addition, ArrayPivot, BucketRule, CubePivot, Distribution, MergeInput, MeshPivot, SampleSize,
    Sides, TaskPivot, WireOrder,
};
use lockstep_sorting::presets::Preset;
use lockstep_sorting::settings::{Setting, Settings};

use crate::text::choices::{MenuItem, menu_of, or_list};
use crate::text::{Lang, Phrase};

names!(Preset {
    Example => "Example", "Ejemplo";
    Random => "Random", "Al azar";
    Sorted => "Sorted", "Ordenadas";
    Reversed => "Reversed", "Invertidas";
    NearlySorted => "Nearly sorted", "Casi ordenadas";
    FewValues => "Few values", "Pocos valores";
    Skewed => "Skewed", "Sesgadas";
    Worst => "Worst case", "Peor caso";
    ZeroOne => "Zeros and ones", "Ceros y unos";
});

names!(Links {
    Free => "Free", "Libres";
    Shared => "Shared", "Compartidos";
});

names!(Routing {
    CutThrough => "Cut-through", "Directo";
    StoreAndForward => "Store-and-forward", "Guardar y reenviar";
});

names!(Sides {
    Both => "Both", "Ambos";
    One => "One processor", "Un procesador";
});

names!(WireOrder {
    Shuffled => "Shuffled", "Entrelazado";
    RowMajor => "Row-major", "Por filas";
    Snake => "Snake", "Serpiente";
});

names!(ArrayPivot {
    First => "First", "Primero";
    Random => "Random", "Al azar";
    MedianOfThree => "Median of three", "Mediana de tres";
    Chosen => "By click", "Con un clic";
});

names!(CubePivot {
    Median => "Median", "Mediana";
    Random => "Random", "Al azar";
    Smallest => "Smallest", "El menor";
    Chosen => "By click", "Con un clic";
});

names!(MeshPivot {
    Random => "Random", "Al azar";
    First => "First", "Primero";
    Chosen => "By click", "Con un clic";
});

names!(TaskPivot {
    First => "First", "Primero";
    Chosen => "By click", "Con un clic";
});

names!(MergeInput {
    Bitonic => "Bitonic", "Bitónica";
    Any => "Any", "Cualquiera";
});

names!(SampleSize {
    Usual => "p − 1", "p − 1";
    One => "1", "1";
    Two => "2", "2";
    Four => "4", "4";
    Eight => "8", "8";
    Sixteen => "16", "16";
});

names!(BucketRule {
    Divide => "Dividing", "Dividir";
    Compare => "Comparing", "Comparar";
    Bits => "Top bits", "Bits altos";
});

names!(Addition {
    Tree => "In a tree", "En árbol";
    Serial => "In turn", "Por turnos";
});

names!(Distribution {
    Blocks => "In blocks", "En bloques";
    One => "One processor", "Un procesador";
});

pub fn label(setting: Setting) -> Phrase {
    match setting {
        Setting::Preset => Phrase("Kind of keys", "Tipo de claves"),
        Setting::N => Phrase("Number of keys", "Número de claves"),
        Setting::Keys => Phrase("Keys", "Claves"),
        Setting::P => Phrase("Processors", "Procesadores"),
        Setting::Seed => Phrase("Seed", "Semilla"),
        Setting::Winners => Phrase("Winners", "Ganadores"),
        Setting::Pivots => Phrase("Pivots", "Pivotes"),
        Setting::Threshold => Phrase("Threshold", "Umbral"),
        Setting::Input => Phrase("Input", "Entrada"),
        Setting::Samples => Phrase("Samples", "Muestras"),
        Setting::Tc | Setting::Ts | Setting::Tw | Setting::Th => Phrase(setting.id(), setting.id()),
        Setting::Links => Phrase("Links", "Enlaces"),
        Setting::Routing => Phrase("Routing", "Encaminamiento"),
        Setting::Sides => Phrase("Who compares", "Quién compara"),
        Setting::Order => Phrase("Order", "Orden"),
        Setting::ArrayPivot | Setting::CubePivot | Setting::MeshPivot | Setting::TaskPivot => {
            Phrase("Pivot", "Pivote")
        }
        Setting::Buckets => Phrase("Buckets", "Cubetas"),
        Setting::Choose => Phrase("Find by", "Método"),
        Setting::Base => Phrase("Base", "Base"),
        Setting::Add => Phrase("Add", "Suma"),
        Setting::Distribution => Phrase("Start", "Inicio"),
    }
}

/// The values that its menu offers. Empty unless it is a choice.
pub fn menu(setting: Setting, lang: Lang) -> Vec<MenuItem> {
    match setting {
        Setting::Preset => menu_of(Preset::ALL, lang),
        Setting::Links => menu_of(Links::ALL, lang),
        Setting::Routing => menu_of(Routing::ALL, lang),
        Setting::Sides => menu_of(Sides::ALL, lang),
        Setting::Order => menu_of(WireOrder::ALL, lang),
        Setting::ArrayPivot => menu_of(ArrayPivot::ALL, lang),
        Setting::CubePivot => menu_of(CubePivot::ALL, lang),
        Setting::MeshPivot => menu_of(MeshPivot::ALL, lang),
        Setting::TaskPivot => menu_of(TaskPivot::ALL, lang),
        Setting::Input => menu_of(MergeInput::ALL, lang),
        Setting::Samples => menu_of(SampleSize::ALL, lang),
        Setting::Choose => menu_of(BucketRule::ALL, lang),
        Setting::Add => menu_of(Addition::ALL, lang),
        Setting::Distribution => menu_of(Distribution::ALL, lang),
        // Any other choice is among numbers, which are their own names.
        _ => {
            let mut numbers = setting.kind().choices();
            numbers.order_by_key(|number| number.parse::<u32>().ok());
            numbers
                .iter()
                .map(|number| MenuItem::new(number, number))
                .collect()
        }
    }
}

/// What its menu calls the value that `settings` has.
pub fn value_name(settings: &Settings, setting: Setting, lang: Lang) -> String {
    let value = settings.text(setting);
    let item = menu(setting, lang)
        .into_iter()
        .find(|item| item.value == value);
    item.map_or(value, |item| item.name)
}

/// A setting with no flag of its own goes through `--set`, and has its label for help.
pub fn help(setting: Setting, lang: Lang) -> String {
    match setting {
        Setting::Keys => say!(
            lang,
            "Whole numbers, parted by spaces, commas or semicolons; - reads them from standard input",
            "Enteros separados por espacios, comas o puntos y comas; - los lee de la entrada estándar"
        ),
        Setting::Preset => or_list(setting.kind().choices(), lang),
        Setting::N => say!(
            lang,
            "How many keys the preset has",
            "Cuántas claves se generan"
        ),
        Setting::P => say!(
            lang,
            "How many processors the machine has",
            "Cuántos procesadores tiene la máquina"
        ),
        Setting::Seed => say!(
            lang,
            "Decides presets, random pivots and concurrent writes",
            "La semilla de todo lo aleatorio"
        ),
        _ => label(setting).of(lang).to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_menu_offers_exactly_what_its_setting_takes() {
        for &setting in Setting::ALL {
            let mut offered: Vec<_> = menu(setting, Lang::En)
                .into_iter()
                .map(|item| item.value)
                .collect();
            let mut taken = setting.kind().choices();
            offered.sort();
            taken.sort();
            assert_eq!(offered, taken, "{setting:?}");
        }
    }
}
