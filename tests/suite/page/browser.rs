//! Running a script in a page, in a real browser.

use std::{fs, os::unix::fs::MetadataExt};

use serde_json::Value;

use crate::binary::*;

/// Neither browser is to call home.
const QUIET_CHROMIUM: &str = "--disable-gpu --disable-quic --no-first-run --disable-sync \
                              --disable-background-networking --disable-component-update";
const QUIET_FIREFOX: &str = r#"
    user_pref("browser.dom.window.dump.enabled", true);
    user_pref("network.dns.disabled", true);
    user_pref("network.captive-portal-service.enabled", false);
    user_pref("network.connectivity-service.enabled", false);
    user_pref("datareporting.policy.dataSubmissionEnabled", false);"#;

/// The page, and then the body of a function. `deliver` is given the result, or the first error.
fn driven(page: &str, script: &str, deliver: &str) -> String {
    let page =
        page.replace("default-src 'none';", "default-src 'none'; script-src 'unsafe-inline';");
    let driver = include_str!("driver.js");
    format!(
        "{page}<script>{driver}
        let failure = null;
        addEventListener('error', (event) => (failure ??= event.message));
        addEventListener('load', async () => {{
          const seen = await (async () => {{ {script} }})().catch((error) => `${{error}}`);
          ({deliver})('<output>' + encoded(failure ?? seen) + '</output>');
        }})</script>"
    )
}

fn decoded(output: &Run) -> Value {
    let last = output.out.rsplit("<output>").next().and_then(|rest| rest.split('<').next());
    let symbol = |code: &str| char::from_u32(code.parse().ok()?);
    let text: Option<String> = last.unwrap().split(' ').map(symbol).collect();
    serde_json::from_str(&text.unwrap_or_else(|| panic!("the script did not run: {}", output.err)))
        .unwrap()
}

const INTO_THE_PAGE: &str = "(html) => document.body.insertAdjacentHTML('afterend', html)";

fn chromium(document: &str, address_end: &str, options: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("driven.html", document);
    // Chromium's sandbox refuses to start as root.
    let sandbox = if scratch.path().metadata().unwrap().uid() == 0 { "--no-sandbox" } else { "" };
    let address = format!("file://{}/driven.html{address_end}", scratch.path().display());
    let options = format!(
        "--headless {QUIET_CHROMIUM} {sandbox} {options} --user-data-dir=profile \
         --window-size=1280,1024 --virtual-time-budget=20000 --dump-dom '{address}'"
    );
    decoded(&scratch.run("chromium", &options))
}

/// Opens a page in Chromium, runs the body of a function in it, and gives what that returns.
pub fn browse(page: &str, address_end: &str, script: &str) -> Value {
    chromium(&driven(page, script, INTO_THE_PAGE), address_end, "")
}

#[derive(Clone, Copy, Debug)]
pub enum Theme {
    Light,
    Dark,
}

/// The same in a sandboxed frame, as a notebook shows it. A frame can also be as narrow as a phone.
pub fn browse_in_frame(
    page: &str,
    (width, height): (u32, u32),
    theme: Theme,
    script: &str,
) -> Value {
    let inner = driven(page, script, "(html) => parent.postMessage(html, '*')");
    let inner = inner.replace('&', "&amp;").replace('"', "&quot;");
    let scheme = format!("{theme:?}").to_lowercase();
    let outer = format!(
        "<!doctype html><meta charset=utf-8><script>onmessage = (event) => ({INTO_THE_PAGE})(event.data)</script>
        <iframe sandbox=allow-scripts width={width} height={height} style='color-scheme: {scheme}' srcdoc=\"{inner}\"></iframe>"
    );
    // A frame in a process of its own would not wait for the page's clock.
    chromium(&outer, "", "--disable-features=IsolateSandboxedIframes")
}

/// The same in Firefox, for a script that waits for nothing. Asking for a picture makes it exit.
pub fn browse_in_firefox(page: &str, script: &str) -> Value {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path().join("profile")).unwrap();
    scratch.write("profile/user.js", QUIET_FIREFOX);
    scratch.write("driven.html", driven(page, script, "(html) => dump(html + '\\n')"));
    let folder = scratch.path().display();
    let options = format!(
        "--headless --offline --no-remote --profile '{folder}/profile' --window-size 1280,720 \
         --screenshot '{folder}/page.png' 'file://{folder}/driven.html'"
    );
    let mut firefox = command("firefox-esr", &options);
    firefox.env("HOME", scratch.path());
    decoded(&Run::of(firefox, ""))
}
