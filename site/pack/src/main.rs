//! `pack BUILT FOLDER`: writes the web app. See docs/web-app.md.

use std::{collections::BTreeMap, env, fs, io::Write, path::Path};

use anyhow::{Context, Result, bail};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::json;
use sha2::{Digest, Sha256};
use shakhy_app::domain::puzzles::BUILT_IN_CSV;
use shakhy_app::present::{
    diagram::Art,
    text::{Lang, page_messages},
};
use shakhy_engine::insides::network::built_in;
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

#[rustfmt::skip]
const PAGES: [&str; 13] = [
    "home", "analysis", "editor", "endgames", "game", "import", "learn", "library", "print", "progress", "pupil", "puzzles",
    "review",
];

/// By path.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let [_, built, folder] = &Vec::from_iter(env::args())[..] else { bail!("usage: pack BUILT FOLDER") };
    let mut assets = assets()?;
    let [shell, worker] = ["page.html", "site/service-worker.js"].map(|name| assets.remove(name).unwrap_or_default());
    let (shell, worker) = (String::from_utf8(shell)?, String::from_utf8(worker)?);
    let [app, unpack] = ["shakhy_site", "unpack"].map(|name| bind(&Path::new(built).join(format!("{name}.wasm"))));
    let ((app_script, app), (unpack_script, unpack)) = (app?, unpack?);
    let made = [
        ("app.js", app_script),
        ("app.bin", packed(&app)?),
        ("unpack.js", unpack_script),
        ("unpack.wasm", unpack),
        ("network.nnue", built_in::FILE.into()),
        ("puzzles.csv", BUILT_IN_CSV.into()),
    ];
    assets.extend(made.map(|(name, bytes)| (format!("site/{name}"), bytes)));

    let digest =
        assets.values().fold(Sha256::new_with_prefix(shell.clone() + &worker), Sha256::chain_update).finalize();
    let version: String = digest[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let mut files =
        Files::from_iter(assets.into_iter().map(|(path, bytes)| (format!("assets/{version}/{path}"), bytes)));
    files.extend(PAGES.map(|name| page(&shell, &version, name)));
    files.insert("manifest.webmanifest".into(), manifest(&version));
    let worker =
        format!("const RELEASE = {};\n{worker}", json!({"version": version, "files": Vec::from_iter(files.keys())}));
    files.insert("service-worker.js".into(), worker.into());
    for (path, bytes) in &files {
        let path = Path::new(folder).join(path);
        fs::create_dir_all(path.parent().context("a folder")?).and_then(|()| fs::write(&path, bytes))?;
    }
    println!("{folder}: version {version}, {} files", files.len());
    Ok(())
}

/// The module that JavaScript imports, and its WebAssembly.
fn bind(wasm: &Path) -> Result<(Vec<u8>, Vec<u8>)> {
    let mut bound = Bindgen::new().input_path(wasm).web(true)?.remove_name_section(true).generate_output()?;
    Ok((bound.js().into(), bound.wasm_mut().emit_wasm()))
}

fn packed(wasm: &[u8]) -> Result<Vec<u8>> {
    // WebAssembly has no alignment for the model to use.
    let options = LzmaOptions { lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}

fn assets() -> Result<Files> {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets"), Files::new());
    for entry in WalkDir::new(&root) {
        let entry = entry?;
        let path = entry.path().strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
        let is_unused = path.ends_with(".d.ts")
            || path.starts_with("pages/") && !PAGES.iter().any(|page| path.starts_with(&format!("pages/{page}/")));
        if entry.file_type().is_file() && !is_unused {
            files.insert(path, fs::read(entry.path())?);
        }
    }
    files.extend(Art::iter().filter_map(|name| Some((format!("pieces/{name}"), Art::get(&name)?.data.into()))));
    files.extend(
        Lang::ALL.map(|lang| (format!("messages/{}.json", lang.code()), json!(page_messages(lang)).to_string().into())),
    );
    Ok(files)
}

fn page(shell: &str, version: &str, name: &str) -> (String, Vec<u8>) {
    let head = r#"<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="/assets/site/icon-192.png">
    <title>"#;
    let html = shell.replace("<title>", head).replace("<html ", "<html data-site ").replace("{page}", name);
    let file = if name == "home" { "index" } else { name };
    (format!("{file}.html"), html.replace("/assets/", &format!("assets/{version}/")).into())
}

fn manifest(version: &str) -> Vec<u8> {
    let icon =
        |size| json!({"src": format!("assets/{version}/site/icon-{size}.png"), "sizes": format!("{size}x{size}")});
    let [name, about] = ["ui-name", "ui-site-tagline"].map(|id| Lang::ALL.map(|lang| page_messages(lang)[id].clone()));
    let manifest = json!({
        "name": name.join(" · "), "short_name": name[0], "description": about.join(" · "), "start_url": "./",
        "display": "standalone", "background_color": "#f3f0ea", "theme_color": "#f3f0ea", "icons": [icon(192), icon(512)],
    });
    manifest.to_string().into()
}
