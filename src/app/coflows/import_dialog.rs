//! The preview of a trace's first rows, where the user says which column is what, in which units.

use lockstep_coflow::choice::Format;
use lockstep_coflow::job::preview::Preview;
use lockstep_coflow::job::source::Inspection;
use lockstep_coflow::read::first_rows::PreviewRow;
use lockstep_coflow::reading::Column;
use lockstep_coflow::settings::Setting;
use lockstep_present::text::choices::menu_of;
use lockstep_present::text::coflow::settings::{label, menu};
use lockstep_present::text::page::import as words;
use lockstep_present::text::page::refusals::beside_controls;
use lockstep_state::coflows::Import;

use super::uploads::Bench;
use crate::app::prelude::*;
use crate::worker::BrowserFile;

pub(super) fn import_dialog(store: &Store<Bench>, lang: Lang) -> Option<Html> {
    let import = store.read(|bench| bench.import().cloned())?;
    let form = ImportForm {
        import: &import,
        store,
        lang,
    };
    let title = words::how_file_is_read(import.name(), lang);
    let on_close = store.action(Bench::close_import);

    Some(html! {
        <Dialog class="import" {title} on_close={&on_close}>
            if let Some(preview) = import.preview() {
                { form.first_rows(&preview.rows) }
                { form.menus(preview.format) }
                <div role="status" aria-busy={(!import.is_current()).to_string()}>
                    { form.outcome(preview) }
                </div>
            } else {
                <p role="status">{ words::READING.of(lang) }</p>
            }
            <footer>
                <button onclick={on_close.reform(|_| ())}>{ common::CANCEL.of(lang) }</button>
                <button
                    class="primary"
                    disabled={!import.can_be_used()}
                    onclick={store.action(Bench::use_import)}
                >
                    { words::USE_IT.of(lang) }
                </button>
            </footer>
        </Dialog>
    })
}

struct ImportForm<'a> {
    import: &'a Import<BrowserFile>,
    store: &'a Store<Bench>,
    lang: Lang,
}

impl ImportForm<'_> {
    fn on<E>(&self, change: impl Fn(&mut Import<BrowserFile>, E) + 'static) -> Callback<E> {
        self.store
            .on(move |bench, event| bench.edit_import(|import| change(import, event)))
    }

    fn first_rows(&self, rows: &[PreviewRow]) -> Html {
        let columns = self.import.columns();
        let name = words::FIRST_ROWS.of(self.lang);
        html! {
            <div class="first-rows" role="region" aria-label={name} tabindex="0">
                <table class="data">
                    if !columns.is_empty() {
                        <tr>
                            <th scope="col">{ words::LINE.of(self.lang) }</th>
                            for (place, &column) in columns.iter().enumerate() {
                                <td>{ self.column_menu(place, column) }</td>
                            }
                        </tr>
                    }
                    for row in rows { { self.row(row) } }
                </table>
            </div>
        }
    }

    fn row(&self, row: &PreviewRow) -> Html {
        let columns = self.import.columns();
        // Until some column is named, none is singled out.
        let has_names = columns.iter().any(|&column| column != Column::Skipped);
        let is_unused = |place| has_names && columns.get(place) == Some(&Column::Skipped);
        html! {
            <tr>
                <th scope="row">{ row.line }</th>
                for (place, cell) in row.cells.iter().enumerate() {
                    <td class={is_unused(place).then_some("unused")}>{ cell }</td>
                }
            </tr>
        }
    }

    fn column_menu(&self, place: usize, column: Column) -> Html {
        let on_choose = self.on(move |import, column| import.name_column(place, column));
        html! {
            <Menu
                label={words::column_name(place, self.lang)}
                items={menu_of(Column::ALL, self.lang)}
                value={column.id()}
                on_choose={by_id(on_choose)}
            />
        }
    }

    fn menus(&self, format: Option<Format>) -> Html {
        let lang = self.lang;
        let by_content = match format.filter(|_| self.import.text(Setting::Format).is_empty()) {
            Some(format) => format!("{}: {}", words::BY_CONTENT.of(lang), format.words(lang)),
            None => words::BY_CONTENT.of(lang).into(),
        };
        let by_the_file = |setting| self.menu(setting, words::AS_THE_FILE_SAYS.of(lang));

        html! {
            <div class="reading">
                { self.menu(Setting::Format, &by_content) }
                { by_the_file(Setting::SizeUnit) }
                { optional((format != Some(Format::Matrix)).then(|| by_the_file(Setting::TimeUnit))) }
                if format.is_none_or(Format::lists_flows) { { by_the_file(Setting::Group) } }
            </div>
        }
    }

    /// `unsaid` names the item that leaves it to the file.
    fn menu(&self, setting: Setting, unsaid: &str) -> Html {
        let mut items = menu(setting, self.lang);
        items.insert(0, MenuItem::new("", unsaid));

        let label = label(setting).of(self.lang);
        let value = self.import.text(setting);
        let on_choose = self.on(move |import, text: String| import.choose(setting, &text));
        labelled(
            label,
            html! { <Menu {label} {items} {value} {on_choose} /> },
        )
    }

    fn outcome(&self, preview: &Preview) -> Html {
        let missing = self.import.missing_columns();
        match &preview.outcome {
            Ok(inspection) => self.counts(inspection),
            Err(refusal) if refusal.cause.is_about_reading() && !missing.is_empty() => {
                html! { <p>{ words::still_to_name(refusal, &missing, self.lang) }</p> }
            }
            Err(refusal) => html! {
                <p class="note error">
                    { icon(Icon::WARNING) }
                    { beside_controls(refusal, self.lang) }
                </p>
            },
        }
    }

    fn counts(&self, inspection: &Inspection) -> Html {
        html! {
            <>
                <dl class="counters" data-testid="counts">
                    for (name, value) in words::counts(&inspection.summary, self.lang) {
                        { statistic(name, &value, "") }
                    }
                </dl>
                for note in &inspection.notes { { warning(&note.words(self.lang)) } }
            </>
        }
    }
}
