//! The last few traces and circuits files, kept in IndexedDB between visits.
//!
//! Where storage is blocked or full, they are still kept for as long as the tab is open.

use std::cell::RefCell;

use idb::{Database, ObjectStore, Transaction, TransactionMode};
use js_sys::{Array, ArrayBuffer};
use lockstep_common::Named;
use lockstep_state::coflows::{HeldFile, Shelf, Slot, WantedFile};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::worker::{BrowserFile, blob_of};

const DATABASE: &str = "lockstep";
const DATABASE_FORMAT: u32 = 1;
/// Under each key it has an array of records, the latest first. A record is [name, id, content],
/// and the content a Blob or an ArrayBuffer.
const STORE: &str = "files";
const MOST_SOUND_FILES: usize = 3;

type File = HeldFile<BrowserFile>;

/// The browser would not store a file.
pub(crate) struct NotStored;

impl From<idb::Error> for NotStored {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

impl From<JsValue> for NotStored {
    fn from(_: JsValue) -> Self {
        Self
    }
}

thread_local! {
    /// The sound files by slot, the latest first.
    static IN_MEMORY: RefCell<[Vec<File>; Slot::ALL.len()]> = RefCell::default();
}

pub(crate) async fn keep(shelf: Shelf, slot: Slot, file: &File) -> Result<(), NotStored> {
    if shelf == Shelf::Sound {
        IN_MEMORY.with_borrow_mut(|slots| {
            let kept = &mut slots[slot as usize];
            kept.retain(|old| !is_same(old, file));
            kept.insert(0, file.clone());
            kept.truncate(MOST_SOUND_FILES);
        });
    }

    let stored = read(Shelf::Sound, slot).await;
    let place = stored.iter().position(|old| is_same(old, file));
    match (shelf, place) {
        (Shelf::OnTrial, Some(_)) | (Shelf::Sound, Some(0)) => Ok(()),
        (Shelf::OnTrial, None) => write(shelf, slot, std::slice::from_ref(file)).await,
        (Shelf::Sound, _) => {
            let older = stored.into_iter().filter(|old| !is_same(old, file));
            let files = [file.clone()].into_iter().chain(older);
            let files: Vec<_> = files.take(MOST_SOUND_FILES).collect();
            write(shelf, slot, &files).await
        }
    }
}

fn is_same(one: &File, other: &File) -> bool {
    one.name == other.name && one.id == other.id
}

/// Those in memory come first, since a job knows a file again only as the same Blob.
pub(crate) async fn find(wanted: &WantedFile) -> Option<File> {
    let mut kept = IN_MEMORY.with_borrow(|slots| slots[wanted.slot as usize].clone());
    kept.extend(read(Shelf::Sound, wanted.slot).await);
    kept.extend(read(Shelf::OnTrial, wanted.slot).await);
    wanted.among(&kept).cloned()
}

fn key_of(shelf: Shelf, slot: Slot) -> JsValue {
    match shelf {
        Shelf::Sound => slot.id().into(),
        Shelf::OnTrial => format!("{}-on-trial", slot.id()).into(),
    }
}

/// Nothing, where storage is blocked.
async fn read(shelf: Shelf, slot: Slot) -> Vec<File> {
    let records = async {
        let (_, store) = open(TransactionMode::ReadOnly).await?;
        store.get(key_of(shelf, slot))?.await
    };
    let records = records.await.ok().flatten();
    let records = records.and_then(|records| records.dyn_into::<Array>().ok());
    records
        .into_iter()
        .flatten()
        .filter_map(from_record)
        .collect()
}

/// Blobs are stored without passing through the page, but WebKit's private windows refuse them.
async fn write(shelf: Shelf, slot: Slot, files: &[File]) -> Result<(), NotStored> {
    let with_blob = |file: &File| to_record(file, &file.content.0);
    let with_blobs = files.iter().map(with_blob).collect();
    if put(shelf, slot, with_blobs).await.is_ok() {
        return Ok(());
    }

    let with_buffers = Array::new();
    for file in files {
        let buffer = JsFuture::from(file.content.0.array_buffer()).await?;
        with_buffers.push(&to_record(file, &buffer));
    }
    put(shelf, slot, with_buffers).await
}

async fn put(shelf: Shelf, slot: Slot, records: Array) -> Result<(), NotStored> {
    let (transaction, store) = open(TransactionMode::ReadWrite).await?;
    // The trial is over, and the file need not take room twice.
    if shelf == Shelf::Sound {
        store.delete(key_of(Shelf::OnTrial, slot))?;
    }
    store.put(&records, Some(&key_of(shelf, slot)))?.await?;

    // A full disk shows only when the transaction ends.
    match transaction.await?.is_committed() {
        true => Ok(()),
        false => Err(NotStored),
    }
}

async fn open(mode: TransactionMode) -> Result<(Transaction, ObjectStore), idb::Error> {
    let database = Database::builder(DATABASE)
        .version(DATABASE_FORMAT)
        .add_object_store(ObjectStore::builder(STORE))
        .build()
        .await?;
    let transaction = database.transaction(&[STORE], mode)?;

    // It closes when that transaction ends, and so never blocks another tab's upgrade.
    database.close();
    let store = transaction.object_store(STORE)?;
    Ok((transaction, store))
}

fn to_record(file: &File, content: &JsValue) -> Array {
    Array::of3(
        &file.name.as_str().into(),
        &file.id.as_str().into(),
        content,
    )
}

fn from_record(record: JsValue) -> Option<File> {
    let record: Array = record.dyn_into().ok()?;
    let blob = match record.get(2).dyn_into::<ArrayBuffer>() {
        Ok(buffer) => blob_of(&[buffer.into()], "").ok()?,
        Err(blob) => blob.dyn_into().ok()?,
    };
    Some(HeldFile {
        name: record.get(0).as_string()?,
        id: record.get(1).as_string()?,
        content: BrowserFile(blob),
    })
}
