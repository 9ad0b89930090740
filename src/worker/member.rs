//! A worker's end of a crew: the engine's post, over message channels.
//!
//! A letter is an array of its note and its keys. Their buffers are transferred, so the keys are
//! copied once out of one module's memory and once into the other's.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

use gloo_timers::callback::Timeout;
use js_sys::{Array, ArrayBuffer, Uint32Array};
use lockstep_sorting::language::real::{Letter, News, Post, Stall, Trial, take_part};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, MessagePort, Performance};

use super::message::{Message, scope, send};
use super::reply::{decode, encode};

/// Long enough that a run which is being timed seldom disturbs the page.
const STALL_MS: u32 = 250;

#[derive(Clone)]
struct Channels {
    label: usize,
    /// To every worker but itself.
    ports: Rc<[MessagePort]>,
    inbox: Rc<Inbox>,
    spares: Rc<Spares>,
    clock: Performance,
}

#[derive(Default)]
struct Inbox {
    /// Each with its sender.
    letters: RefCell<VecDeque<(usize, Array)>>,
    reader: Cell<Option<Waker>>,
}

/// Buffers that have arrived, by their size, to be sent on. Touching a fresh one's pages
/// takes longer than the copy itself.
#[derive(Default)]
struct Spares(RefCell<BTreeMap<u32, Vec<ArrayBuffer>>>);

impl Spares {
    fn holding(&self, numbers: &[u32]) -> Uint32Array {
        // Sizes step at three times a power of two, since blocks cluster round the powers themselves.
        let size = 3 * size_of_val(numbers).div_ceil(3).next_power_of_two() as u32;
        let spare = self.0.borrow_mut().get_mut(&size).and_then(Vec::pop);
        let buffer = spare.unwrap_or_else(|| ArrayBuffer::new(size));

        let view = Uint32Array::new_with_byte_offset_and_length(&buffer, 0, numbers.len() as u32);
        view.copy_from(numbers);
        view
    }

    fn keep(&self, buffer: ArrayBuffer) {
        // One to answer with, and one to start the next exchange.
        const MOST_OF_ONE_SIZE: usize = 2;

        let mut spares = self.0.borrow_mut();
        let of_its_size = spares.entry(buffer.byte_length()).or_default();
        if of_its_size.len() < MOST_OF_ONE_SIZE {
            of_its_size.push(buffer);
        }
    }
}

/// From now on, every message from the page is a trial.
pub(super) fn join(label: usize, ports: &Array) {
    let channels = Channels {
        label,
        ports: ports.iter().map(JsCast::unchecked_into).collect(),
        inbox: Rc::default(),
        spares: Rc::default(),
        clock: scope().performance().unwrap_throw(),
    };

    let others = (0..).filter(|&other| other != label);
    for (from, port) in others.zip(channels.ports.iter()) {
        let inbox = channels.inbox.clone();
        port.set_onmessage(Some(&handler(move |data| inbox.put(from, data.into()))));
    }
    scope().set_onmessage(Some(&handler(move |data| {
        spawn_local(run(decode(&data).unwrap_throw(), channels.clone()));
    })));
}

/// It lasts as long as the worker.
fn handler(on_data: impl Fn(JsValue) + 'static) -> js_sys::Function {
    let on_message = move |event: MessageEvent| on_data(event.data());
    let closure = Closure::<dyn Fn(MessageEvent)>::new(on_message);
    closure.into_js_value().unchecked_into()
}

async fn run(trial: Trial, mut channels: Channels) {
    let report = take_part(&trial, channels.label, &mut channels).await;
    tell_the_page(&News::Finished(report));
}

fn tell_the_page(news: &News) {
    let parts = Array::of1(&encode(news).unwrap_throw());
    send(&Message::Reply(parts)).unwrap_throw();
}

impl Inbox {
    fn put(&self, from: usize, letter: Array) {
        self.letters.borrow_mut().push_back((from, letter));
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }
}

impl Post for Channels {
    fn now(&self) -> f64 {
        self.clock.time_origin() + self.clock.now()
    }

    fn send(&mut self, to: usize, Letter { note, keys }: Letter<'_>) {
        let note = encode(&note).unwrap_throw();
        let keys = self.spares.holding(bytemuck::cast_slice(&keys));
        let buffers = Array::of2(&note, &keys.buffer());

        let port = &self.ports[to - usize::from(to > self.label)];
        port.post_message_with_transferable(&Array::of2(&note, &keys), &buffers)
            .unwrap_throw();
    }

    fn take(&mut self) -> Option<(usize, Letter<'static>)> {
        let (from, parts) = self.inbox.letters.borrow_mut().pop_front()?;
        let keys: Uint32Array = parts.get(1).unchecked_into();
        let letter = Letter {
            note: decode(&parts.get(0)).unwrap_throw(),
            keys: bytemuck::cast_vec(keys.to_vec()).into(),
        };
        self.spares.keep(keys.buffer());
        Some((from, letter))
    }

    async fn wait(&mut self, stall: Stall) {
        let _timer = Timeout::new(STALL_MS, || tell_the_page(&News::Stalled(stall)));
        poll_fn(|context| {
            self.inbox.reader.set(Some(context.waker().clone()));
            match self.inbox.letters.borrow().is_empty() {
                true => Poll::Pending,
                false => Poll::Ready(()),
            }
        })
        .await;
    }
}
