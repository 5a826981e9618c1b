//! The two forms of the page: a site of several files, and one file that holds everything.

use std::io::Write;

use anyhow::{Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

pub const SINGLE_FILE: &str = "learntrace.html";

pub struct Parts {
    pub template: String,
    pub script: String,
    pub style: String,
    pub icon: String,
    pub service_worker: String,
    /// The sandbox's frame inherits the page's policy, which must therefore allow its script.
    pub frame_script: String,
    pub assets: Vec<Asset>,
    /// Too large for the single file, or to be fetched before they are wanted.
    pub on_demand: Vec<Asset>,
}

/// What the script loads: its name for it, a file name, and the content.
pub type Asset = (String, String, Vec<u8>);

pub fn asset((name, file, content): (&str, &str, Vec<u8>)) -> Asset {
    (name.to_owned(), file.to_owned(), content)
}

/// Every file but the index and the service worker is named after its content, so a host may cache
/// it for ever and a page never mixes two versions.
pub fn site(parts: &Parts) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    let mut add = |name: &str, bytes: &[u8]| {
        let name = name.replace('.', &format!("-{}.", short_hash(bytes)));
        files.push((name.clone(), bytes.to_vec()));
        name
    };
    let mut head = vec![
        format!(r#"<meta name="single-file" content="{SINGLE_FILE}">"#),
        format!(r#"<link rel="icon" href="{}">"#, add("icon.svg", parts.icon.as_bytes())),
        format!(r#"<link rel="stylesheet" href="{}">"#, add("style.css", parts.style.as_bytes())),
        format!(r#"<script defer src="{}"></script>"#, add("page.js", parts.script.as_bytes())),
    ];
    for (name, file, bytes) in parts.assets.iter().chain(&parts.on_demand) {
        head.push(format!(r#"<meta name="{name}" content="{}">"#, add(file, bytes)));
    }
    let scripts = format!("'self' {}", source(&parts.frame_script));
    let index =
        fill(&parts.template, [&scripts, "'self'", "'self' data:", "blob: 'self'"], &head, &[]);
    let kept = &files[..files.len() - parts.on_demand.len()];
    let names = serde_json::json!(kept.iter().map(|(name, _)| name).collect::<Vec<_>>());
    let version = short_hash(index.as_bytes());
    let worker =
        format!("const FILES = {names};\nconst VERSION = \"{version}\";\n{}", parts.service_worker);
    files.extend([("index.html".into(), index.into()), ("offline.js".into(), worker.into())]);
    files
}

pub fn single_file(parts: &Parts) -> Result<(String, Vec<u8>)> {
    for (tag, text) in
        [("</script", &parts.script), ("<!--", &parts.script), ("</style", &parts.style)]
    {
        ensure!(!text.to_lowercase().contains(tag), "{tag} cannot stand inside the single file");
    }
    let icon = BASE64_STANDARD.encode(&parts.icon);
    let head = [
        format!(r#"<link rel="icon" href="data:image/svg+xml;base64,{icon}">"#),
        format!("<style>{}</style>", parts.style),
    ];
    let mut body = Vec::new();
    for (name, _, bytes) in &parts.assets {
        let packed = BASE64_STANDARD.encode(gzip(bytes)?);
        body.push(format!(r#"<script type="text/plain" id="asset-{name}">{packed}</script>"#));
    }
    body.push(format!("<script>{}</script>", parts.script));
    let script = format!("{} {}", source(&parts.script), source(&parts.frame_script));
    let style = source(&parts.style);
    let page = fill(&parts.template, [&script, &style, "data:", "blob:"], &head, &body);
    Ok((SINGLE_FILE.into(), page.into()))
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(bytes)?;
    Ok(packed.finish()?)
}

/// `sources` are what the policy allows of scripts, styles, images and workers.
fn fill(template: &str, sources: [&str; 4], head: &[String], body: &[String]) -> String {
    let (head, body) = (head.join("\n    "), body.join("\n    "));
    let places = ["{script}", "{style}", "{image}", "{worker}", "{head}", "{body}"];
    let values = sources.into_iter().chain([head.as_str(), &body]);
    places
        .into_iter()
        .zip(values)
        .fold(template.to_owned(), |page, (place, value)| page.replacen(place, value, 1))
}

/// How a policy allows one inline text.
fn source(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

fn short_hash(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..6])
}
