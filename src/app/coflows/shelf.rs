//! What the browser keeps between visits: the last few traces and circuits files, and the last link.
//!
//! Where storage is blocked, files are still kept for as long as the tab is open.

use std::cell::RefCell;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::app::browser::{blob_of, store, stored, window};
use crate::saved::link::Link;

const DATABASE_FORMAT: u32 = 1;
/// The path of the stored link.
const LINK_FORMAT: &str = "1";
const DATABASE: &str = "lockstep";
const MOST_FILES: usize = 3;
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
    /// A checksum, which tells it from another file of its name.
    pub id: String,
    pub content: Blob,
}

thread_local! {
    /// By slot, the latest first.
    static IN_MEMORY: RefCell<[Vec<Held>; 2]> = RefCell::default();
}

impl Held {
    /// A copy, since the file on disk may change or go. One far past every limit is cut, and so refused as too large.
    pub(crate) async fn copy_of(file: &File, most_bytes: usize) -> Result<Held, JsValue> {
        let bytes = JsFuture::from(file.slice_with_f64_and_f64(0.0, most_bytes as f64 + 1.0)?.array_buffer()).await?;
        Held::of(file.name(), &Uint8Array::new(&bytes))
    }

    /// Of a large file, only the two ends and the length are summed, so that the page is never held up.
    pub(crate) fn of(name: String, bytes: &Uint8Array) -> Result<Held, JsValue> {
        const END: u32 = 1 << 20;
        let (mut sum, length) = (flate2::Crc::new(), bytes.length());
        sum.update(&length.to_le_bytes());
        [0, length.saturating_sub(END)]
            .into_iter()
            .for_each(|start| sum.update(&bytes.subarray(start, start + END).to_vec()));
        Ok(Held { name, id: format!("{:08x}", sum.sum()), content: blob_of(&[bytes.into()], "")? })
    }

    fn record(&self) -> Array {
        Array::of3(&self.name.as_str().into(), &self.id.as_str().into(), &self.content)
    }

    fn of_record(record: JsValue) -> Option<Held> {
        let record: Array = record.dyn_into().ok()?;
        Some(Held {
            name: record.get(0).as_string()?,
            id: record.get(1).as_string()?,
            content: record.get(2).dyn_into().ok()?,
        })
    }
}

impl Slot {
    fn key(self) -> JsValue {
        ["trace", "circuits"][self as usize].into()
    }

    /// Those in memory, and then those that only the database has.
    async fn all(self) -> Vec<Held> {
        let stored =
            async || result_of(&files().await.ok()?.get(&self.key()).ok()?).await.ok()?.dyn_into::<Array>().ok();
        let stored = stored().await.unwrap_or_default();
        IN_MEMORY.with_borrow_mut(|slots| {
            let held = &mut slots[self as usize];
            let unknown: Vec<_> = stored
                .iter()
                .filter_map(Held::of_record)
                .filter(|old| held.iter().all(|new| new.id != old.id))
                .collect();
            held.extend(unknown);
            held.truncate(MOST_FILES);
            held.clone()
        })
    }

    pub(crate) fn keep(self, held: &Held) {
        let is_new = IN_MEMORY.with_borrow_mut(|slots| {
            let kept = &mut slots[self as usize];
            let is_new = kept.first() != Some(held);
            kept.retain(|old| old.id != held.id);
            kept.insert(0, held.clone());
            is_new
        });
        if is_new {
            spawn_local(async move {
                let records: Array = self.all().await.iter().map(Held::record).collect();
                drop(files().await.and_then(|files| files.put_with_key(&records, &self.key())));
            });
        }
    }

    pub(crate) async fn fetch(self, name: &str, id: Option<&str>) -> Option<Held> {
        self.all().await.into_iter().find(|held| held.name == name && id.is_none_or(|id| id == held.id))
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
    let opening = window().indexed_db()?.ok_or("no storage")?.open_with_u32(DATABASE, DATABASE_FORMAT)?;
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
    store(LAST_LINK, &Link::new(LINK_FORMAT, link.parameters.clone()).fragment());
}

pub(crate) fn last_link() -> Option<Link> {
    Some(Link::parse(&stored(LAST_LINK)?))
}
