//! What the browser keeps between visits: the last trace, the last circuits file, and the last link.
//!
//! Where storage is blocked, files are still kept for as long as the tab is open.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::app::browser::{blob_of, storage, window};
use crate::saved::link::Link;

/// The database's version, and the path of the stored link.
const FORMAT: u32 = 1;
const DATABASE: &str = "lockstep";
const FILES: &str = "files";
const LAST_LINK: &str = "lockstep.coflows";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot {
    Trace,
    Circuits,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Held {
    pub name: String,
    pub content: Blob,
}

thread_local! {
    static IN_MEMORY: RefCell<[Option<Held>; 2]> = RefCell::default();
    /// A file dropped on the home page, on its way to the explorer.
    static ARRIVING: RefCell<Option<File>> = RefCell::default();
}

impl Held {
    /// A copy, since the file on disk may change or go. One far past every limit is cut, and so refused as too large.
    pub(crate) async fn copy_of(file: &File, most_bytes: usize) -> Result<Held, JsValue> {
        let bytes = JsFuture::from(file.slice_with_f64_and_f64(0.0, most_bytes as f64 + 1.0)?.array_buffer()).await?;
        Ok(Held { name: file.name(), content: blob_of(&[bytes], "")? })
    }
}

impl Slot {
    fn key(self) -> JsValue {
        ["trace", "circuits"][self as usize].into()
    }

    pub(crate) fn keep(self, held: &Held) {
        if IN_MEMORY.with_borrow_mut(|slots| slots[self as usize].replace(held.clone())).as_ref() != Some(held) {
            let record = Array::of2(&held.name.as_str().into(), &held.content);
            spawn_local(async move { drop(files().await.and_then(|files| files.put_with_key(&record, &self.key()))) });
        }
    }

    pub(crate) async fn fetch(self, name: &str) -> Option<Held> {
        let stored = async || {
            let record: Array = result_of(&files().await.ok()?.get(&self.key()).ok()?).await.ok()?.dyn_into().ok()?;
            Some(Held { name: record.get(0).as_string()?, content: record.get(1).dyn_into().ok()? })
        };
        let held = match IN_MEMORY.with_borrow(|slots| slots[self as usize].clone()) {
            Some(held) => held,
            None => stored().await?,
        };
        IN_MEMORY.with_borrow_mut(|slots| slots[self as usize] = Some(held.clone()));
        (held.name == name).then_some(held)
    }
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }))
    .await?;
    request.result()
}

async fn files() -> Result<IdbObjectStore, JsValue> {
    let opening = window().indexed_db()?.ok_or("no storage")?.open_with_u32(DATABASE, FORMAT)?;
    let request = opening.clone();
    let create = Closure::once_into_js(move || {
        drop(request.result().and_then(|new| IdbDatabase::from(new).create_object_store(FILES)))
    });
    opening.set_onupgradeneeded(Some(create.unchecked_ref()));
    let database = IdbDatabase::from(result_of(&opening).await?);
    let transaction = database.transaction_with_str_and_mode(FILES, IdbTransactionMode::Readwrite)?;
    // It stays open until that transaction ends.
    database.close();
    transaction.object_store(FILES)
}

pub(crate) fn keep_link(link: &Link) {
    let _ = storage()
        .map(|storage| storage.set_item(LAST_LINK, &Link::new(FORMAT.to_string(), link.parameters.clone()).fragment()));
}

pub(crate) fn last_link() -> Option<Link> {
    Some(Link::parse(&storage()?.get_item(LAST_LINK).ok()??))
}

pub(crate) fn send_to_explorer(file: File) {
    ARRIVING.set(Some(file));
    crate::app::address::go_to("#/coflows");
}

pub(crate) fn take_arrival() -> Option<File> {
    ARRIVING.take()
}
