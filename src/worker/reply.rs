//! How a job's output crosses to the page: as an array of parts, each a buffer or a Blob.
//!
//! Usually the first part is the value in postcard's format, and any others are its columns. A
//! column's buffer is transferred, so each side copies it once.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Uint8Array};
use lockstep_coflow::bounds::Bound;
use lockstep_coflow::explore::RawColumn;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::preview::Preview;
use lockstep_coflow::refusal::Refusal as CoflowRefusal;
use lockstep_coflow::study::RunTable;
use lockstep_coflow::sweep::Trial;
use lockstep_present::teaching::homework::Gradebook;
use lockstep_present::teaching::recipe::Unfit;
use lockstep_sorting::language::check::Finding;
use lockstep_sorting::refusal::Refusal as SortRefusal;
use lockstep_sorting::run::Count;
use lockstep_sorting::run::Run;
use lockstep_state::jobs::{NotTakenIn, Prepared, Showcase, TakenIn, Written};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::file::{BrowserFile, blob_of};

/// The page copies about this much, and then lets the browser paint and take input.
const BYTES_AT_A_STRETCH: u32 = 8_000_000;

pub(crate) trait Reply {
    type Received: 'static;

    /// In the worker.
    fn pack(self) -> Result<Array, JsValue>;

    /// In the page.
    async fn unpack(parts: Array) -> Result<Self::Received, JsValue>;
}

/// An output that arrives as it left.
pub(crate) trait Data: Serialize + DeserializeOwned + 'static {
    /// The large vectors in it, which travel apart.
    fn columns(&mut self) -> Vec<&mut dyn RawColumn> {
        Vec::new()
    }
}

impl Data for Result<Run, SortRefusal> {}
impl Data for Result<Count, SortRefusal> {}
impl Data for Result<Finding, SortRefusal> {}
impl Data for Result<Vec<Trial>, CoflowRefusal> {}
impl Data for Result<RunTable, NotTakenIn> {}
impl Data for Result<Bound, CoflowRefusal> {}
impl Data for Result<TakenIn, NotTakenIn> {}
impl Data for Result<Prepared, Unfit> {}
impl Data for Result<Gradebook, (usize, Unfit)> {}
impl Data for Preview {}
impl Data for Showcase {}

impl<Refusal: Serialize + DeserializeOwned + 'static> Data for Result<Explored, Refusal> {
    fn columns(&mut self) -> Vec<&mut dyn RawColumn> {
        match self {
            Ok(explored) => explored.timeline.columns().into(),
            Err(_) => Vec::new(),
        }
    }
}

impl<T: Data> Reply for T {
    type Received = T;

    fn pack(mut self) -> Result<Array, JsValue> {
        let parts = Array::new();
        for column in self.columns() {
            column.drain(&mut |bytes| _ = parts.push(&buffer_of(bytes)));
        }
        parts.unshift(&encode(&self)?);
        Ok(parts)
    }

    async fn unpack(parts: Array) -> Result<T, JsValue> {
        let mut data: T = decode(&parts.shift())?;

        let mut copied = 0;
        for column in data.columns() {
            // Each buffer leaves the array, so that the browser can free it once it is copied.
            let bytes = Uint8Array::new(&parts.shift());
            bytes.copy_to(column.room_for(bytes.length() as usize));

            copied += bytes.length();
            if copied > BYTES_AT_A_STRETCH {
                TimeoutFuture::new(0).await;
                copied = 0;
            }
        }
        Ok(data)
    }
}

/// As a Blob, a file can be saved without ever entering the page's memory.
impl Reply for Result<Written, CoflowRefusal> {
    type Received = Result<BrowserFile, CoflowRefusal>;

    fn pack(self) -> Result<Array, JsValue> {
        let part = match self {
            Ok(Written(bytes)) => blob_of(&[buffer_of(&bytes)], "application/octet-stream")?.into(),
            Err(refusal) => encode(&refusal)?,
        };
        Ok(Array::of1(&part))
    }

    async fn unpack(parts: Array) -> Result<Self::Received, JsValue> {
        Ok(match parts.shift().dyn_into::<Blob>() {
            Ok(blob) => Ok(BrowserFile(blob)),
            Err(refusal) => Err(decode(&refusal)?),
        })
    }
}

/// Both ends are the same compiled module, so the format needs no version.
pub(super) fn encode(value: &impl Serialize) -> Result<JsValue, JsValue> {
    let bytes = postcard::to_stdvec(value).map_err(|error| error.to_string())?;
    Ok(buffer_of(&bytes))
}

pub(super) fn decode<T: DeserializeOwned>(buffer: &JsValue) -> Result<T, JsValue> {
    let bytes = Uint8Array::new(buffer).to_vec();
    postcard::from_bytes(&bytes).map_err(|error| error.to_string().into())
}

fn buffer_of(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).buffer().into()
}

#[cfg(test)]
mod tests {
    use lockstep_coflow::samples::Sample;
    use lockstep_coflow::settings::Settings;
    use lockstep_present::saved::coflow_link::TraceChoice;
    use lockstep_state::jobs::{Job, Narrate, Problem};

    use super::*;

    #[test]
    fn a_schedule_crosses_to_the_page_unchanged() {
        let job = Narrate(Problem {
            trace: TraceChoice::Sample(Sample::Classroom),
            settings: Settings::default(),
        });
        let mut sent = job.perform(Vec::new(), &mut |_| {});
        let whole = format!("{:?}", sent.as_ref().unwrap());

        let mut buffers = Vec::new();
        for column in sent.columns() {
            column.drain(&mut |bytes| buffers.push(bytes.to_vec()));
        }
        let rest = postcard::to_stdvec(&sent).unwrap();

        let mut received: Result<Explored, CoflowRefusal> = postcard::from_bytes(&rest).unwrap();
        assert_eq!(received.as_ref().unwrap().timeline.len(), 0);
        for (column, bytes) in received.columns().into_iter().zip(buffers) {
            column.room_for(bytes.len()).copy_from_slice(&bytes);
        }
        assert_eq!(format!("{:?}", received.unwrap()), whole);
    }
}
