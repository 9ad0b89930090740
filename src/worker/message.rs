//! What a worker says to the page. Each message is a plain object, which a browser's tools and the
//! tests can read: `{ready: true}`, `{stage: "reading", fraction: 0.5}` or `{reply: […]}`.

use js_sys::{Array, ArrayBuffer, Object, Reflect};
use lockstep_coflow::observer::{Progress, Stage};
use lockstep_common::Named;
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

const READY: &str = "ready";
const STAGE: &str = "stage";
const FRACTION: &str = "fraction";
const REPLY: &str = "reply";

pub(super) enum Message {
    /// The worker has started, and can take a task.
    Ready,
    Progress(Progress),
    /// The parts of the job's packed output.
    Reply(Array),
}

impl Message {
    fn to_object(&self) -> Result<Object, JsValue> {
        let object = Object::new();
        let set = |name: &str, value: JsValue| Reflect::set(&object, &name.into(), &value);

        match self {
            Self::Ready => set(READY, true.into())?,
            Self::Progress(Progress { stage, fraction }) => {
                set(STAGE, stage.id().into())?;
                set(FRACTION, (*fraction).into())?
            }
            Self::Reply(parts) => set(REPLY, parts.into())?,
        };
        Ok(object)
    }

    pub(super) fn from_object(object: &JsValue) -> Option<Self> {
        let get = |name: &str| Reflect::get(object, &name.into()).unwrap_or_default();

        if get(READY).is_truthy() {
            return Some(Self::Ready);
        }
        if let Ok(parts) = get(REPLY).dyn_into() {
            return Some(Self::Reply(parts));
        }
        Some(Self::Progress(Progress {
            stage: Stage::from_id(&get(STAGE).as_string()?)?,
            fraction: get(FRACTION).as_f64()? as f32,
        }))
    }
}

pub(super) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// From a worker to the page.
pub(super) fn send(message: &Message) -> Result<(), JsValue> {
    let buffers = match message {
        Message::Reply(parts) => parts
            .iter()
            .filter(JsValue::is_instance_of::<ArrayBuffer>)
            .collect(),
        Message::Ready | Message::Progress(_) => Array::new(),
    };
    scope().post_message_with_transfer(&message.to_object()?.into(), &buffers)
}
