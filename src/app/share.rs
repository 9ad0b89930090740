//! The present link, as text, as a QR code, and as an iframe.

use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::address;
use super::browser::{is_local_file, store, stored, window};
use super::figure::still;
use super::prelude::*;
use crate::saved::preferences::{PUBLIC_ADDRESS_KEY, read_public_address, stored_public_address};
use crate::scene::qr_code;

#[derive(Properties, PartialEq)]
pub(crate) struct ShareProps {
    pub can_embed: bool,
}

#[component]
pub(crate) fn Share(&ShareProps { can_embed }: &ShareProps) -> Html {
    let (lang, is_copied) = (use_shell().lang, use_store(|| false));
    let public = use_store(|| read_public_address(&stored(PUBLIC_ADDRESS_KEY).unwrap_or_default()));
    let on_commit = public.on(|public, typed: String| {
        *public = typed.trim().split('#').next().unwrap_or_default().into();
        store(PUBLIC_ADDRESS_KEY, &stored_public_address(public));
    });
    let here = address::current();
    let (own, fragment) = here.split_once('#').unwrap_or((&here, ""));
    let site = if is_local_file() { public.get() } else { own.into() };
    let mut link = Link::parse(fragment);
    // The class follows on its own screens.
    link.take("present");
    let (shared, embedded) = (format!("{site}{}", link.fragment()), link.with("embed", Some(1)).fragment());
    let frame = format!(
        r#"<iframe src="{site}{}" width="800" height="600" title="Lockstep"></iframe>"#,
        embedded.replace('&', "&amp;")
    );
    let (copied, text) = (is_copied.clone(), shared.clone());
    let onclick = move |_| {
        let (copied, writing) = (copied.clone(), window().navigator().clipboard().write_text(&text));
        spawn_local(async move {
            let is_done = JsFuture::from(writing).await.is_ok();
            copied.update(|copied| *copied = is_done);
        });
    };
    html! {
        <>
            if is_local_file() {
                <p>{ common::PUBLIC_ADDRESS_HINT.of(lang) }</p>
                <div class="row">
                    <Field
                        class="wide"
                        label={common::PUBLIC_ADDRESS.of(lang)}
                        placeholder="https://"
                        value={public.get()}
                        {on_commit}
                    />
                </div>
            }
            if site.starts_with("http") {
                <p>{ common::SHARE_HINT.of(lang) }</p>
                <div class="row">
                    <Field
                        class="wide"
                        label={common::LINK.of(lang)}
                        value={shared.clone()}
                        on_commit={Callback::noop()}
                    />
                    // Browsers offer the clipboard only to secure pages.
                    if window().is_secure_context() {
                        <button class="primary" {onclick}>
                            { if is_copied.get() { common::COPIED } else { common::COPY }.of(lang) }
                        </button>
                    }
                </div>
                { match qr_code::draw(&shared) {
                    Some(code) => html! { <div class="paper qr-code" role="img" aria-label={common::QR_CODE.of(lang)}>{still(&code)}</div> },
                    None => html! { <p class="hint">{common::TOO_LONG_FOR_QR.of(lang)}</p> },
                } }
                if can_embed {
                    <p class="hint">{ common::EMBED.of(lang) }</p>
                    <div class="row">
                        <Field class="wide" label={common::EMBED.of(lang)} value={frame} on_commit={Callback::noop()} />
                    </div>
                }
            }
        </>
    }
}
