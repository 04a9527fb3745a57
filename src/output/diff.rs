//! `check --diff`: shows how a stale file differs from what its scene would make now.

use std::io::Cursor;
use std::path::{Component, Path, PathBuf};

use image::{ImageFormat, Rgba, RgbaImage};

use super::compare::Versions;
use super::seal;
use super::staging::{Staging, WriteOptions};
use crate::base::cancel::Cancel;
use crate::base::error::{Error, Result};
use crate::base::paths::identity;

/// The colour of the pixels that differ.
const MAGENTA: Rgba<u8> = Rgba([230, 0, 130, 255]);
/// The grey that an unchanged black pixel becomes. It is pale, so that the magenta stands out.
const DARKEST_GREY: u8 = 192;
/// Dividing by this fits the 256 levels of a channel between `DARKEST_GREY` and white.
const LEVELS_PER_GREY: u8 = 4;

/// The folder that gets the differences.
#[derive(Clone, Copy)]
pub struct DiffFolder<'a> {
    pub path: &'a Path,
    pub options: WriteOptions<'a>,
    pub cancel: &'a Cancel,
}

impl DiffFolder<'_> {
    /// Writes the old and the new picture of the `stale` file, and a third picture that shows where
    /// they differ.
    pub fn write_pictures(&self, stale: &Path, pictures: &Versions<RgbaImage>) -> Result<()> {
        let mut staging = Staging::new(self.options);
        let difference = highlight(pictures);
        for (part, picture) in
            [("diff", &difference), ("old", &pictures.old), ("new", &pictures.new)]
        {
            let mut png = Cursor::new(Vec::new());
            let encoded = picture.write_to(&mut png, ImageFormat::Png);
            encoded.map_err(|cause| Error::output(self.path, cause))?;
            staging.add_copy(&self.path_for(stale, part, "png")?, png.get_ref())?;
        }
        staging.commit(self.cancel, no_surplus)
    }

    /// Writes the old and the new bytes of the `stale` file.
    pub fn write_bytes(&self, stale: &Path, bytes: Versions<&[u8]>) -> Result<()> {
        let mut staging = Staging::new(self.options);
        let ending = stale.extension().unwrap_or_default().to_string_lossy();
        staging.add_copy(&self.path_for(stale, "old", &ending)?, bytes.old)?;
        staging.add_copy(&self.path_for(stale, "new", &ending)?, bytes.new)?;
        staging.commit(self.cancel, no_surplus)
    }

    /// The path for one `part` of the difference, such as `old`. Fails if a symbolic link leads
    /// the path out of this folder.
    fn path_for(&self, stale: &Path, part: &str, ending: &str) -> Result<PathBuf> {
        // The path repeats the stale file's folders, so that two files of one name do not clash.
        // A root or a `..` is left out.
        let is_name = |component: &Component<'_>| matches!(component, Component::Normal(_));
        let name: PathBuf = stale.components().filter(is_name).collect();
        let path = self.path.join(format!("{}.{part}.{ending}", name.display()));
        // A hidden seal file is written too, to mark the file as mazereel's. So both are checked.
        for file in [&path, &seal::seal_file_of(&path)] {
            if !identity(file).starts_with(identity(self.path)) {
                let message = format!("{} leads out of {}", file.display(), self.path.display());
                let hint = "remove the link, or give --diff a new folder";
                return Err(Error::input(message).hint(hint));
            }
        }
        Ok(path)
    }
}

/// The files that a commit should remove. Writing a difference removes none.
fn no_surplus() -> Vec<PathBuf> {
    Vec::new()
}

/// The new picture, pale and grey, with magenta wherever the old picture differs.
fn highlight(Versions { old, new }: &Versions<RgbaImage>) -> RgbaImage {
    let width = old.width().max(new.width());
    let height = old.height().max(new.height());
    RgbaImage::from_fn(width, height, |x, y| match new.get_pixel_checked(x, y) {
        Some(pixel) if old.get_pixel_checked(x, y) == Some(pixel) => {
            // Of the three channels, green says best how light a colour looks.
            let Rgba([_, green, _, _]) = *pixel;
            let grey = DARKEST_GREY + green / LEVELS_PER_GREY;
            Rgba([grey, grey, grey, u8::MAX])
        }
        _ => MAGENTA,
    })
}
