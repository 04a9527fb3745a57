//! The two tones of a picture, which are the colours of its walls and its floor, and the coloured
//! marks on it: dots for its ends, and a solution.

use std::ops::Range;

use image::RgbaImage;

use crate::base::names::named;
use crate::maps::patches::{FlagPatch, Patches};
use crate::maps::plane::Plane;

/// A colour's lead is the amount by which one channel exceeds the others. A pixel has a hue if its
/// lead is more than this.
const VIVID: i32 = 60;
/// If the colour of the walls or of the floor has this lead, it is tinted enough that a mark of the
/// same hue could not be told from that colour.
const TINTED: i32 = VIVID / 3;
/// With this lead, a hue is too strong to be a speck that a JPEG left.
const PURE: i32 = 2 * VIVID;
/// A mark has a channel at least this bright. A dark wall that a JPEG has tinted stays dimmer.
const DIMMEST_MARK: u8 = 100;
/// About this many pixels are enough to tell the tones.
const SAMPLE_SIZE: usize = 500_000;
/// Stepping by this prime scatters the sample. An even step might land on walls every time.
const LARGE_PRIME: u64 = 2_654_435_761;
const MID_GREY: u32 = 128;
/// Two tones that differ by less than this are one tone with some noise.
const LEAST_CONTRAST: u32 = 24;
/// More patches of one hue than this are a texture, and not dots.
const MOST_DOTS: usize = 8;
/// A JPEG leaves pale specks around dots. A patch is a speck if the largest patch is at least this
/// many times its size.
const SPECK_RATIO: usize = 6;
/// A pale patch of fewer pixels than this is a speck, and not a dot.
const SMALLEST_PALE_DOT: usize = 8;

/// Red, green and blue.
type Colour = [u8; 3];

named! {
    /// Which of the two tones of a picture is the wall.
    pub enum Tone("tone") {
        Dark = "dark",
        Light = "light",
    }
}

/// The colours of dots, in order of preference for the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Green,
    Blue,
    Red,
}

/// A coloured dot.
#[derive(Clone, Copy)]
pub struct EndDot {
    pub hue: Hue,
    pub centre: [usize; 2],
}

/// A picture as shades of grey, without its coloured marks.
pub struct Shades {
    /// Each pixel's lightness, from 0 for black to 255 for white.
    lightness: Plane<u8>,
    /// The typical lightness of the dark pixels.
    dark: u8,
    /// The typical lightness of the light pixels.
    light: u8,
    /// The pixels of dots and of a solution that is drawn in. They are floor.
    marks: Option<Plane<bool>>,
    pub dots: Vec<EndDot>,
}

/// A pixel as seen on white paper.
#[inline]
fn on_white([red, green, blue, alpha]: [u8; 4]) -> Colour {
    let blend = |channel: u8| 255 - (u32::from(255 - channel) * u32::from(alpha) / 255) as u8;
    if alpha == 255 { [red, green, blue] } else { [red, green, blue].map(blend) }
}

/// How light a colour looks, by the weights of Rec. 709.
#[inline]
fn lightness_of([red, green, blue]: Colour) -> u8 {
    ((2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue)) / 10_000) as u8
}

/// The hue of `colour`, if one channel exceeds the others by more than `lead`. Orange does not
/// count as red. People often draw bluish greens and greenish blues, so between those two channels
/// a third of `lead` is enough.
#[inline]
fn hue_of(colour: Colour, lead: i32) -> Option<Hue> {
    let [red, green, blue] = colour.map(i32::from);
    // In orange, the green channel is nearer to the red one than to the blue one.
    let is_orange = red - green <= green - blue;
    if red - green.max(blue) > lead && !is_orange {
        Some(Hue::Red)
    } else if green - red > lead && green - blue > lead / 3 {
        Some(Hue::Green)
    } else if blue - red > lead && blue - green > lead / 3 {
        Some(Hue::Blue)
    } else {
        None
    }
}

/// Whether `colour` is far from any grey, and bright enough for a mark.
#[inline]
fn is_vivid([red, green, blue]: Colour) -> bool {
    let brightest = red.max(green).max(blue);
    brightest >= DIMMEST_MARK && i32::from(brightest - red.min(green).min(blue)) > VIVID
}

impl Shades {
    /// Takes `picture` apart into its greys and its marks.
    pub fn of(picture: &RgbaImage) -> Self {
        let width = picture.width() as usize;
        let height = picture.height() as usize;
        let (pixels, _) = picture.as_raw().as_chunks::<4>();
        let colours = || pixels.iter().map(|&pixel| on_white(pixel));
        let tones = two_tones(pixels);
        let [dark_tone, light_tone] = tones;
        let mut shades = Self {
            lightness: Plane { width, height, values: colours().map(lightness_of).collect() },
            dark: lightness_of(dark_tone),
            light: lightness_of(light_tone),
            marks: None,
            dots: Vec::new(),
        };

        // A pixel with the hue of the walls or of the floor is not a mark.
        let tone_hues = tones.map(|tone| hue_of(tone, TINTED));
        let mark_hue = |colour| {
            let hue = if is_vivid(colour) { hue_of(colour, VIVID) } else { None };
            if tone_hues.contains(&hue) { None } else { hue }
        };
        if !colours().any(|colour| mark_hue(colour).is_some()) {
            return shades;
        }
        let hues = Plane { width, height, values: colours().map(mark_hue).collect() };
        for hue in [Hue::Green, Hue::Blue, Hue::Red] {
            if hues.values.contains(&Some(hue)) {
                let is_pure = colours().any(|colour| hue_of(colour, PURE) == Some(hue));
                let centres = dot_centres(&hues.map(|other| other == Some(hue)), is_pure);
                shades.dots.extend(centres.into_iter().map(|centre| EndDot { hue, centre }));
            }
        }
        let mut marks = hues.map(|hue| hue.is_some());
        // On a grey picture, any other vivid colour that touches a mark is a part of that mark.
        let is_grey = !tones.into_iter().any(is_vivid) && tone_hues == [None; 2];
        if is_grey {
            marks = with_blends(
                &marks,
                Plane { width, height, values: colours().map(is_vivid).collect() },
            );
        }
        shades.marks = Some(marks);
        shades
    }

    /// How much each pixel is wall, from 0 for the floor's tone to 255 for the walls' `tone`.
    pub fn wallness(&self, tone: Tone) -> Plane<u8> {
        let dark = i32::from(self.dark);
        let light = i32::from(self.light);
        let floor = if tone == Tone::Dark { light } else { dark };
        let wall = if tone == Tone::Dark { dark } else { light };
        // For each lightness, this says how far along the way from `floor` to `wall` it lies.
        let mut by_lightness = [0; 256];
        if wall != floor {
            for (wallness, lightness) in by_lightness.iter_mut().zip(0..) {
                *wallness = ((lightness - floor) * 255 / (wall - floor)).clamp(0, 255) as u8;
            }
        }
        let wallness = self.lightness.map(|lightness| by_lightness[usize::from(lightness)]);
        let floor_wallness = 0;
        self.with_floor_under_marks(wallness, floor_wallness)
    }

    /// Which pixels are wall, in a picture that has a pixel for each cell.
    pub fn wall_pixels(&self, tone: Tone) -> Plane<bool> {
        let dark = u32::from(self.dark);
        let light = u32::from(self.light);
        let has_contrast = light > dark + LEAST_CONTRAST;
        // Mid grey divides dark from light, unless both tones lie on the same side of mid grey.
        let first_light = if has_contrast && dark >= MID_GREY {
            // Thin walls that were shrunk to a pixel come out in many pale greys, so only the
            // lightest quarter of the way between the tones counts as light.
            light - (light - dark) / 4
        } else if has_contrast && light < MID_GREY {
            (dark + light) / 2
        } else {
            MID_GREY
        };
        let is_wall = |lightness: u8| match tone {
            Tone::Light => u32::from(lightness) >= first_light,
            Tone::Dark => u32::from(lightness) < first_light,
        };
        let no_wall = false;
        self.with_floor_under_marks(self.lightness.map(is_wall), no_wall)
    }

    /// `plane`, with `floor` wherever the picture has a mark.
    fn with_floor_under_marks<T: Copy>(&self, mut plane: Plane<T>, floor: T) -> Plane<T> {
        let Some(marks) = &self.marks else { return plane };
        for (value, &is_marked) in plane.values.iter_mut().zip(&marks.values) {
            if is_marked {
                *value = floor;
            }
        }
        plane
    }
}

/// The patches of `vivid` pixels that hold some of the `marks`. A solution that is drawn from red
/// to green is olive on the way, and the olive part must not be read as wall.
fn with_blends(marks: &Plane<bool>, vivid: Plane<bool>) -> Plane<bool> {
    // If every vivid pixel is a mark already, the patches need not be found.
    if marks.values == vivid.values {
        return vivid;
    }
    let patches = Patches::of(&vivid);
    let mut is_mark = vec![false; patches.patches.len()];
    for y in 0..marks.height {
        for x in (0..marks.width).filter(|&x| marks.at(x, y)) {
            if let Some(patch) = patches.index_at([x, y]) {
                is_mark[patch] = true;
            }
        }
    }
    Plane::from_fn(vivid.width, vivid.height, |x, y| {
        vivid.at(x, y) && patches.index_at([x, y]).is_some_and(|patch| is_mark[patch])
    })
}

/// The typical colour of the dark pixels, and that of the light ones.
fn two_tones(pixels: &[[u8; 4]]) -> [Colour; 2] {
    let mut sample = Vec::new();
    let mut histogram = [0; 256];
    for count in 0..pixels.len().min(SAMPLE_SIZE) as u64 {
        let colour = on_white(pixels[(count * LARGE_PRIME % pixels.len() as u64) as usize]);
        histogram[usize::from(lightness_of(colour))] += 1;
        sample.push(colour);
    }
    let last_dark = otsu_threshold(&histogram);
    let (dark, light) = sample.into_iter().partition(|&colour| lightness_of(colour) <= last_dark);
    let dark = median_colour(dark);
    let light = median_colour(light);
    // In a picture of one colour, both tones are that colour.
    [dark.or(light).unwrap_or_default(), light.or(dark).unwrap_or_default()]
}

/// The median of each channel, unless there are no `colours`.
fn median_colour(mut colours: Vec<Colour>) -> Option<Colour> {
    if colours.is_empty() {
        return None;
    }
    let middle = (colours.len() - 1) / 2;
    let mut median = [0; 3];
    for channel in 0..3 {
        colours.select_nth_unstable_by_key(middle, |colour| colour[channel]);
        median[channel] = colours[middle][channel];
    }
    Some(median)
}

/// The highest lightness that counts as dark, by Otsu's method. The method tries every split of
/// `histogram`, and favours two parts that are both large and whose means lie far apart.
fn otsu_threshold(histogram: &[u64; 256]) -> u8 {
    let count_and_mean = |levels: Range<usize>| {
        let count = histogram[levels.clone()].iter().sum::<u64>() as f64;
        let sum = levels.map(|level| histogram[level] * level as u64).sum::<u64>() as f64;
        (count, sum / count.max(1.0))
    };
    let mut best = 0;
    let mut widest_spread = 0.0;
    for last_dark in 0..u8::MAX {
        let split = usize::from(last_dark) + 1;
        let (dark_count, dark_mean) = count_and_mean(0..split);
        let (light_count, light_mean) = count_and_mean(split..histogram.len());
        let distance = light_mean - dark_mean;
        let spread = dark_count * light_count * distance * distance;
        if spread >= widest_spread {
            best = last_dark;
            widest_spread = spread;
        }
    }
    best
}

/// The centres of the patches of one hue, if they are a few compact dots and not a line or a
/// texture. `is_pure` says whether the hue is strong anywhere.
fn dot_centres(pixels: &Plane<bool>, is_pure: bool) -> Vec<[usize; 2]> {
    let mut patches = Patches::of(pixels).patches;
    let largest = patches.iter().map(|patch| patch.size).max().unwrap_or(0);
    if !is_pure && largest < SMALLEST_PALE_DOT {
        return Vec::new();
    }
    patches.retain(|patch| SPECK_RATIO * patch.size > largest);
    let picture_side = pixels.width.max(pixels.height);
    if patches.len() > MOST_DOTS || !patches.iter().all(|patch| is_dot(patch, picture_side)) {
        return Vec::new();
    }
    patches.iter().map(FlagPatch::centre).collect()
}

/// A dot is at most three times as long as wide, fills at least a third of its bounds, and spans at
/// most half of the picture.
fn is_dot(patch: &FlagPatch, picture_side: usize) -> bool {
    let [width, height] = patch.bounds.clone().map(|span| span.len());
    let longer = width.max(height);
    longer <= 3 * width.min(height)
        && 3 * patch.size >= width * height
        && 2 * longer <= picture_side
}
