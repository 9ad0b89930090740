//! From the small build that a visit starts in to the whole app, and what goes along.
//!
//! The two share no memory, so what they pass lies on `window.lockstep`, which `static/start.js` makes.

use std::cell::RefCell;

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::AppHandle;

use super::address;
use super::browser::window;
use super::prelude::*;
use super::routes::Routes;
use super::shell::{App, AppProps};
use crate::saved::preferences::Preferences;

thread_local! {
    static MOUNTED: RefCell<Option<AppHandle<App>>> = RefCell::default();
}

/// `lockstep.html` has no start script, and so makes it here.
fn shared() -> JsValue {
    let name = "lockstep".into();
    Reflect::get(&window(), &name).ok().filter(JsValue::is_object).unwrap_or_else(|| {
        let made = Object::new().into();
        let _ = Reflect::set(&window(), &name, &made);
        made
    })
}

fn put(name: &str, value: &JsValue) {
    let _ = Reflect::set(&shared(), &name.into(), value);
}

fn take(name: &str) -> JsValue {
    let value = Reflect::get(&shared(), &name.into()).unwrap_or_default();
    put(name, &JsValue::UNDEFINED);
    value
}

/// Takes the place of the build that is on the page, if one is, with no blank frame between the two.
pub(super) fn mount(routes: Routes) {
    let _ = take("unmount").dyn_into::<Function>().map(|unmount| unmount.call0(&JsValue::NULL));
    // Yew takes the old build off the page in a microtask, and this one follows it.
    spawn_local(async move { MOUNTED.set(Some(yew::Renderer::<App>::with_props(AppProps { routes }).render())) });
}

/// Opens the explorer on a file that was dropped on the home page.
pub(crate) fn send_to_explorer(file: File) {
    put("file", &file);
    address::go_to("#/coflows");
}

pub(crate) fn take_file() -> Option<File> {
    take("file").dyn_into().ok()
}

/// A choice that came in a link, or was made where storage is blocked, is kept nowhere else.
pub(super) fn take_preferences() -> Preferences {
    Preferences::read(&take("preferences").as_string().unwrap_or_default())
}

/// Resolves to the function that starts the whole app.
async fn load_whole_app() -> Result<Function, JsValue> {
    let load: Function = Reflect::get(&shared(), &"loadWholeApp".into())?.dyn_into()?;
    JsFuture::from(load.call0(&JsValue::NULL)?.dyn_into::<Promise>()?).await?.dyn_into()
}

/// Stands in for a page that this build lacks, until the whole app has loaded and takes over.
#[component]
pub(super) fn Handover() -> Html {
    let (shell, loaded) = (use_shell(), use_store(|| None));
    use_dropped_file(send_to_explorer.into());
    let receiver = loaded.clone();
    use_effect_with(loaded.read(Option::is_none), move |&is_waiting| {
        if is_waiting {
            spawn_local(async move {
                let result = load_whole_app().await;
                receiver.update(|loaded| *loaded = Some(result));
            });
        }
    });
    use_effect_with(loaded.get().and_then(Result::ok), move |start| {
        if let Some(start) = start.clone() {
            put("preferences", &shell.chosen.stored().into());
            put("unmount", &Closure::once_into_js(|| MOUNTED.take().into_iter().for_each(AppHandle::destroy)));
            let _ = start.call0(&JsValue::NULL);
        }
    });
    let lang = shell.lang;
    html! {
        <div class="handover">
            if loaded.read(|loaded| matches!(loaded, Some(Err(_)))) {
                <div class="alert" role="alert">
                    { icon(Icon::WARNING) }
                    <p>{ common::PAGE_MISSING.of(lang) }</p>
                    <button class="small" onclick={loaded.on(|loaded, _| *loaded = None)}>
                        { common::TRY_AGAIN.of(lang) }
                    </button>
                </div>
            } else {
                <p class="progress" role="status">{ common::LOADING.of(lang) }</p>
            }
        </div>
    }
}
