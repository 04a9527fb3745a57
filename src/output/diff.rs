//! `check --diff`: shows how a stale file differs.

use std::fs;
use std::io::Cursor;
use std::path::{Component, Path, PathBuf};

use image::{ImageFormat, Rgba, RgbaImage};

use super::seal::Digest;
use super::staging::{Staging, in_the_way};
use crate::base::error::{Error, Result};
use crate::base::paths::identity;

/// Writes to `folder` the `pictures` that differ and a map of where; or, where no
/// picture does, the old and the new bytes of the file at `path`.
pub fn write(
    folder: &Path,
    path: &Path,
    pictures: Option<[RgbaImage; 2]>,
    [old, new]: [&[u8]; 2],
) -> Result<()> {
    // The output's own folders keep equal names apart, and can never lead out of `folder`.
    let inside: PathBuf =
        path.components().filter(|part| matches!(part, Component::Normal(_))).collect();
    let named =
        |part: &str, ending: &str| folder.join(format!("{}.{part}.{ending}", inside.display()));
    let mut staging = Staging::default();
    if let Some([old, new]) = pictures {
        for (part, picture) in [("diff", &highlight(&old, &new)), ("old", &old), ("new", &new)] {
            let mut bytes = Cursor::new(Vec::new());
            picture
                .write_to(&mut bytes, ImageFormat::Png)
                .map_err(|cause| Error::output(folder, cause))?;
            stage(&mut staging, folder, &named(part, "png"), bytes.get_ref())?;
        }
    } else {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        for (part, bytes) in [("old", old), ("new", new)] {
            stage(&mut staging, folder, &named(part, &ending), bytes)?;
        }
    }
    staging.commit(Vec::new)
}

/// These names are mazereel's choice, but a faithful copy has no room for a seal. So
/// its seal is a hidden file beside it.
fn stage(staging: &mut Staging, folder: &Path, path: &Path, bytes: &[u8]) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let seal_path = path.with_file_name(format!(".{name}.seal"));
    for file in [path, &seal_path] {
        if !identity(file).starts_with(identity(folder)) {
            let message = format!("{} leads out of {}", file.display(), folder.display());
            return Err(Error::input(message).hint("remove the link, or give --diff a new folder"));
        }
    }
    let seal_of = |bytes: &[u8]| {
        let mut digest = Digest::default();
        digest.add(bytes);
        digest.text().into_bytes()
    };
    let is_ours = |old: &[u8]| fs::read(&seal_path).is_ok_and(|seal| seal == seal_of(old));
    if path.exists() && !fs::read(path).is_ok_and(|old| old == bytes || is_ours(&old)) {
        return Err(in_the_way(path, 0));
    }
    staging.add(path, None, &mut |out| out.write_all(bytes))?;
    staging.add(&seal_path, None, &mut |out| out.write_all(&seal_of(bytes))).map(drop)
}

/// The new picture, pale and grey, with magenta wherever the old one differs.
fn highlight(old: &RgbaImage, new: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(old.width().max(new.width()), old.height().max(new.height()), |x, y| {
        match old.get_pixel_checked(x, y).zip(new.get_pixel_checked(x, y)) {
            Some((old, new)) if old == new => {
                let pale = 192 + new[1] / 4;
                Rgba([pale, pale, pale, 255])
            }
            _ => Rgba([230, 0, 130, 255]),
        }
    })
}
