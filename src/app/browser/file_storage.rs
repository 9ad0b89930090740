//! The last few traces and circuits files, kept in IndexedDB between visits.
//!
//! Where storage is blocked or full, they are still kept for as long as the tab is open.

use std::cell::RefCell;

use idb::{Database, ObjectStore, TransactionMode};
use js_sys::Array;
use lockstep_common::Named;
use lockstep_state::coflows::{HeldFile, Slot};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::worker::BrowserFile;

const DATABASE: &str = "lockstep";
const DATABASE_FORMAT: u32 = 1;
/// Under each slot's id it has an array of records, the latest first. A record is [name, id, Blob].
const STORE: &str = "files";
const MOST_FILES_IN_A_SLOT: usize = 3;

type File = HeldFile<BrowserFile>;

thread_local! {
    /// By slot, the latest first.
    static IN_MEMORY: RefCell<[Vec<File>; Slot::ALL.len()]> = RefCell::default();
}

pub(crate) fn keep(slot: Slot, file: &File) {
    let was_the_latest = IN_MEMORY.with_borrow_mut(|slots| {
        let kept = &mut slots[slot as usize];
        let was_the_latest = kept.first() == Some(file);
        kept.retain(|old| old.id != file.id);
        kept.insert(0, file.clone());
        was_the_latest
    });

    if !was_the_latest {
        spawn_local(async move {
            let _ = write(slot, &all_in(slot).await).await;
        });
    }
}

/// With no `id`, the latest of that name.
pub(crate) async fn find(slot: Slot, name: &str, id: Option<&str>) -> Option<File> {
    let is_it = |file: &File| file.name == name && id.is_none_or(|id| id == file.id);
    all_in(slot).await.into_iter().find(is_it)
}

/// Those in memory, and then those that only the database has.
async fn all_in(slot: Slot) -> Vec<File> {
    let stored = read(slot).await.unwrap_or_default();

    IN_MEMORY.with_borrow_mut(|slots| {
        let kept = &mut slots[slot as usize];
        for file in stored {
            if kept.iter().all(|known| known.id != file.id) {
                kept.push(file);
            }
        }
        kept.truncate(MOST_FILES_IN_A_SLOT);
        kept.clone()
    })
}

async fn read(slot: Slot) -> Result<Vec<File>, idb::Error> {
    let store = open(TransactionMode::ReadOnly).await?;
    let records = store.get(JsValue::from(slot.id()))?.await?;
    let records = records.and_then(|records| records.dyn_into::<Array>().ok());
    Ok(records
        .into_iter()
        .flatten()
        .filter_map(from_record)
        .collect())
}

async fn write(slot: Slot, files: &[File]) -> Result<(), idb::Error> {
    let records: Array = files.iter().map(to_record).collect();
    let store = open(TransactionMode::ReadWrite).await?;
    store.put(&records, Some(&slot.id().into()))?.await?;
    Ok(())
}

async fn open(mode: TransactionMode) -> Result<ObjectStore, idb::Error> {
    let database = Database::builder(DATABASE)
        .version(DATABASE_FORMAT)
        .add_object_store(ObjectStore::builder(STORE))
        .build()
        .await?;
    let transaction = database.transaction(&[STORE], mode)?;

    // It closes when that transaction ends, and so never blocks another tab's upgrade.
    database.close();
    transaction.object_store(STORE)
}

fn to_record(file: &File) -> Array {
    let BrowserFile(blob) = &file.content;
    Array::of3(&file.name.as_str().into(), &file.id.as_str().into(), blob)
}

fn from_record(record: JsValue) -> Option<File> {
    let record: Array = record.dyn_into().ok()?;
    Some(HeldFile {
        name: record.get(0).as_string()?,
        id: record.get(1).as_string()?,
        content: BrowserFile(record.get(2).dyn_into().ok()?),
    })
}
