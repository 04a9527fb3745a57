//! `mazereel render --stdout`: writes one figure to standard output, and no file.

use std::io::IsTerminal;
use std::path::Path;

use mazereel::command::render_one_file;
use mazereel::{Error, Format, Loader, Named, Result};

use super::args::Render;
use super::console::Console;
use super::inputs;

/// Writes the one figure of the inputs to standard output, whole or not at all. `kind` is the
/// format's file extension, such as `svg`.
pub fn run(args: &Render, kind: &str, loader: &mut Loader, console: &mut Console) -> Result<()> {
    let format = Format::parse(kind.trim_start_matches('.'))?;
    let is_text = matches!(
        format,
        Format::Svg | Format::Html | Format::Jsonl | Format::Csv | Format::Txt | Format::Json
    );
    if !is_text && std::io::stdout().is_terminal() {
        return Err(Error::input(format!("a terminal cannot show a .{} file", format.name()))
            .hint("pipe it to a program, or name a file with -o"));
    }
    // No file of this name is written. Its extension tells the loader which format to make.
    let name = format!("stdout.{}", format.name());
    loader.set_outputs(&[&name]);
    let scenes = inputs::load(&args.inputs, loader, console);
    if console.has_failed() {
        // The error has been reported already, and has set the exit status.
        return Ok(());
    }
    let [scene] = &scenes[..] else {
        let message = format!("--stdout writes one figure, and there are {}", scenes.len());
        return Err(Error::input(message)
            .hint("give one scene, and fix each key of its matrix, as in `--theme dark`"));
    };
    // `--set outputs=...` may have replaced the one output that was set above.
    let has_only_stdout = matches!(scene.outputs(), [only] if only.path() == Path::new(&name));
    if !has_only_stdout {
        return Err(Error::input("--stdout cannot go with other outputs")
            .hint("remove `--set outputs`; `--set outputs.0.KEY=VALUE` sets a key of this one"));
    }
    let (bytes, report) = render_one_file(&scenes)?;
    console.write(&bytes);
    console.warn_all(&report.solver_warnings);
    Ok(())
}
