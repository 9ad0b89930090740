//! The present link, as text, as a QR code, and as an iframe.

use lockstep_present::saved::preferences::{
    PUBLIC_ADDRESS_KEY, read_public_address, stored_public_address,
};
use lockstep_present::scene::qr_code;
use lockstep_state::shell::{embedded, for_the_class};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::browser::{address, is_local_file, local_storage, window};
use super::figure::still;
use super::lessons::link_to_my_lesson;
use super::prelude::*;

#[component]
pub(super) fn Share() -> Html {
    let lang = use_shell().lang;
    let public_address = use_store(|| {
        read_public_address(&local_storage::get(PUBLIC_ADDRESS_KEY).unwrap_or_default())
    });

    // A link to this computer's disk is of no use to a class.
    let site = if is_local_file() {
        public_address.get()
    } else {
        address::site()
    };
    let link = match Link::parse(&address::fragment()) {
        // The draft is in this browser alone, so the lesson has to ride in the link.
        page if page.route == Route::Author => link_to_my_lesson(lang),
        page => for_the_class(page),
    };
    let shared = format!("{site}{}", link.fragment());

    html! {
        <>
            if is_local_file() {
                <p>{ common::PUBLIC_ADDRESS_HINT.of(lang) }</p>
                <div class="row">
                    <Field
                        class="wide"
                        label={common::PUBLIC_ADDRESS.of(lang)}
                        placeholder="https://"
                        value={public_address.get()}
                        on_commit={public_address.on(set_public_address)}
                    />
                </div>
            }
            if site.starts_with("http") {
                <p>{ common::SHARE_HINT.of(lang) }</p>
                <div class="row">
                    <Field class="wide" label={common::LINK.of(lang)} value={shared.clone()} />
                    // Browsers offer the clipboard only to secure pages.
                    if window().is_secure_context() { <CopyButton text={shared.clone()} /> }
                </div>
                { qr_code_of(&shared, lang) }
                if link.route.can_embed() {
                    <p class="hint">{ common::EMBED.of(lang) }</p>
                    <div class="row">
                        <Field
                            class="wide"
                            label={common::EMBED.of(lang)}
                            value={iframe_of(&site, link)}
                        />
                    </div>
                }
            }
        </>
    }
}

/// What is pasted is often a whole link, of which only the site is wanted.
fn set_public_address(address: &mut String, typed: String) {
    *address = typed.trim().split('#').next().unwrap_or_default().into();
    local_storage::set(PUBLIC_ADDRESS_KEY, &stored_public_address(address));
}

fn qr_code_of(address: &str, lang: Lang) -> Html {
    let Some(code) = qr_code::draw(address) else {
        return html! { <p class="hint">{ common::TOO_LONG_FOR_QR.of(lang) }</p> };
    };
    html! {
        <div class="paper qr-code" role="img" aria-label={common::QR_CODE.of(lang)}>
            { still(&code) }
        </div>
    }
}

fn iframe_of(site: &str, link: Link) -> String {
    let fragment = embedded(link).fragment().replace('&', "&amp;");
    format!(r#"<iframe src="{site}{fragment}" width="800" height="600" title="Lockstep"></iframe>"#)
}

#[derive(Properties, PartialEq)]
struct CopyButtonProps {
    text: String,
}

#[component]
fn CopyButton(CopyButtonProps { text }: &CopyButtonProps) -> Html {
    let lang = use_shell().lang;
    let is_copied = use_store(|| false);
    let label = if is_copied.get() {
        common::COPIED
    } else {
        common::COPY
    };

    let text = text.clone();
    let onclick = move |_| {
        let writing = JsFuture::from(window().navigator().clipboard().write_text(&text));
        let is_copied = is_copied.clone();
        spawn_local(async move {
            let has_worked = writing.await.is_ok();
            is_copied.update(|is_copied| *is_copied = has_worked);
        });
    };

    html! { <button class="primary" {onclick}>{ label.of(lang) }</button> }
}
