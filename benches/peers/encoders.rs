//! Our whole process, from YAML to the closed file, against encoders that are handed finished
//! frames.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::agents;
use crate::measure::{self, Cost, MAZEREEL};

const SCENES: [&str; 11] = [
    "small", "slide", "huge", "race", "caves", "tall", "hex", "triangle", "polar", "graph",
    "lesson",
];
/// These scenes are made afresh. Each has the number of its agents in its name.
const AGENT_SCENES: [&str; 2] = ["agents-100", "agents-1000"];
const PEERS: [&str; 5] = ["ffmpeg", "gif", "gifsicle", "png", "video"];
/// The index that a clip keeps free, for pixels that a frame leaves as they were.
const CLEAR: u8 = 0;
/// The frames a second of a scene whose video is measured.
const VIDEO_FPS: u16 = 50;

/// Our GIF, to be decoded into one palette for the whole file.
struct Clip {
    width: u16,
    height: u16,
    gif: Vec<u8>,
    palette: Vec<[u8; 3]>,
    index_of: BTreeMap<[u8; 3], u8>,
}

impl Clip {
    fn read(path: &Path) -> Self {
        let gif = fs::read(path).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.skip_frame_decoding(true);
        let mut decoder = options.read_info(&gif[..]).unwrap();
        let mut colours = decoder.global_palette().unwrap().to_vec();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            colours.extend(frame.palette.iter().flatten());
        }
        let mut palette = vec![[0; 3]];
        let mut index_of = BTreeMap::new();
        for &colour in colours.as_chunks::<3>().0 {
            index_of.entry(colour).or_insert_with(|| {
                palette.push(colour);
                u8::try_from(palette.len() - 1).unwrap()
            });
        }
        Self {
            width: decoder.width(),
            height: decoder.height(),
            gif: gif.clone(),
            palette,
            index_of,
        }
    }

    /// Gives `take` each changed rectangle, and the whole canvas after it.
    fn play(&self, mut take: impl FnMut(&gif::Frame<'_>, &[u8])) {
        let mut decoder = gif::DecodeOptions::new().read_info(&self.gif[..]).unwrap();
        let global = decoder.global_palette().unwrap().to_vec();
        let width = usize::from(self.width);
        let mut canvas = vec![CLEAR; width * usize::from(self.height)];
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let (table, _) = frame.palette.as_ref().unwrap_or(&global).as_chunks::<3>();
            let mut indices: Vec<u8> = table.iter().map(|colour| self.index_of[colour]).collect();
            if let Some(clear) = frame.transparent {
                indices[usize::from(clear)] = CLEAR;
            }
            let pixels: Vec<u8> =
                frame.buffer.iter().map(|&place| indices[usize::from(place)]).collect();
            for (row, y) in pixels.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
                let below = &mut canvas[y * width + usize::from(frame.left)..];
                for (old, &new) in below.iter_mut().zip(row) {
                    *old = if new == CLEAR { *old } else { new };
                }
            }
            let frame = gif::Frame {
                buffer: pixels.into(),
                palette: None,
                transparent: Some(CLEAR),
                ..*frame
            };
            take(&frame, &canvas);
        }
    }
}

/// What it took to write something, and how large that is.
#[derive(Clone, Copy)]
struct Written {
    cost: Cost,
    bytes: u64,
}

impl Written {
    /// `path` is the file, or the folder of files, that was written.
    fn to(path: &Path, cost: Cost) -> Self {
        let bytes = match fs::read_dir(path) {
            Ok(files) => files.map(|file| file.unwrap().metadata().unwrap().len()).sum(),
            Err(_) => path.metadata().unwrap().len(),
        };
        Self { cost, bytes }
    }
}

/// The median of so many `runs` of mazereel.
fn ours(scene: &Path, output: &Path, runs: usize) -> Written {
    let cost = measure::median(runs, || {
        let _ = fs::remove_dir_all(output);
        let _ = fs::remove_file(output);
        measure::of_process([
            MAZEREEL,
            "render",
            scene.to_str().unwrap(),
            "-o",
            output.to_str().unwrap(),
        ])
    });
    Written::to(output, cost)
}

/// Has ffmpeg encode the `raw` frames of `clip`, which have this `pixel_format`.
fn ffmpeg(clip: &Clip, pixel_format: &str, raw: &Path, output: &Path) -> Written {
    let options = format!(
        "ffmpeg -v error -y -f rawvideo -pix_fmt {pixel_format} -s {}x{} -r {VIDEO_FPS} -i",
        clip.width, clip.height
    );
    let cost = measure::of_process(options.split(' ').map(Path::new).chain([raw, output]));
    fs::remove_file(raw).unwrap();
    Written::to(output, cost)
}

fn ffmpeg_gif(clip: &Clip, folder: &Path) -> Written {
    // ffmpeg needs one clear entry in the palette to leave unchanged pixels out.
    let mut palette = [[0; 4]; 256];
    for (entry, &[red, green, blue]) in palette.iter_mut().zip(&clip.palette).skip(1) {
        *entry = u32::from_be_bytes([u8::MAX, red, green, blue]).to_ne_bytes();
    }
    let raw = folder.join("frames.raw");
    let mut file = BufWriter::new(File::create(&raw).unwrap());
    clip.play(|_, canvas| {
        file.write_all(canvas).unwrap();
        file.write_all(palette.as_flattened()).unwrap();
    });
    drop(file);
    ffmpeg(clip, "pal8", &raw, &folder.join("ffmpeg.gif"))
}

/// ffmpeg's default H.264 encode of the frames as RGB.
fn ffmpeg_video(clip: &Clip, folder: &Path) -> Written {
    let raw = folder.join("frames.rgb");
    let mut file = File::create(&raw).unwrap();
    clip.play(|frame, canvas| {
        let rgb: Vec<[u8; 3]> =
            canvas.iter().map(|&index| clip.palette[usize::from(index)]).collect();
        for _ in 0..frame.delay / (100 / VIDEO_FPS) {
            file.write_all(rgb.as_flattened()).unwrap();
        }
    });
    ffmpeg(clip, "rgb24", &raw, &folder.join("ffmpeg.mp4"))
}

fn gif_crate(clip: &Clip) -> Written {
    let palette = clip.palette.as_flattened();
    let mut encoder = gif::Encoder::new(Vec::new(), clip.width, clip.height, palette).unwrap();
    let mut cost = Cost::default();
    clip.play(|frame, _| {
        let ((), frame_cost) = measure::of_closure(|| encoder.write_frame(frame).unwrap());
        cost += frame_cost;
    });
    Written { cost, bytes: encoder.into_inner().unwrap().len() as u64 }
}

/// The `png` crate at its fast setting. Like mazereel, it writes a file for each frame.
fn png_crate(clip: &Clip, folder: &Path) -> Written {
    let frames = folder.join("png");
    fs::create_dir(&frames).unwrap();
    let mut cost = Cost::default();
    let mut number = 0;
    clip.play(|_, canvas| {
        let ((), frame_cost) = measure::of_closure(|| {
            let file =
                BufWriter::new(File::create(frames.join(format!("{number:05}.png"))).unwrap());
            let mut encoder = png::Encoder::new(file, clip.width.into(), clip.height.into());
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(clip.palette.as_flattened());
            encoder.set_compression(png::Compression::Fast);
            encoder.write_header().unwrap().write_image_data(canvas).unwrap();
        });
        cost += frame_cost;
        number += 1;
    });
    Written::to(&frames, cost)
}

fn gifsicle(gif: &Path) -> Written {
    let output = gif.with_file_name("gifsicle.gif");
    let command = ["gifsicle", "-w", "-O3", gif.to_str().unwrap(), "-o", output.to_str().unwrap()];
    Written::to(&output, measure::of_process(command))
}

/// Prints a row of the table. That of a peer also says how many times `ours` its figures are.
fn print_row(scene: &Path, encoder: &str, written: Written, ours: Option<Written>) {
    let Written { cost, bytes } = written;
    let mut cpu = format!("{:.1}", cost.cpu * 1e3);
    let mut wall = format!("{:.1}", cost.wall * 1e3);
    let mut size = bytes.to_string();
    if let Some(ours) = ours {
        cpu += &format!(" ({:.1}x)", cost.cpu / ours.cost.cpu);
        wall += &format!(" ({:.1}x)", cost.wall / ours.cost.wall);
        size += &format!(" ({:.3}x)", bytes as f64 / ours.bytes as f64);
    }
    let memory = match cost.megabytes {
        Some(megabytes) => format!("{megabytes:.0}"),
        None => "-".to_owned(),
    };
    let name = scene.file_stem().unwrap().display();
    println!("| {name} | {encoder} | {cpu} | {wall} | {memory} | {size} |");
}

/// Prints the rows for one scene, against each of `peers`.
fn compare(scene: &Path, peers: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let gif = folder.join("ours.gif");
    let our_gif = ours(scene, &gif, 11);
    print_row(scene, "**mazereel, GIF**", our_gif, None);
    let clip = Clip::read(&gif);
    if peers.contains(&"ffmpeg") {
        print_row(scene, "ffmpeg", ffmpeg_gif(&clip, folder), Some(our_gif));
    }
    if peers.contains(&"gif") {
        print_row(scene, "`gif` crate", gif_crate(&clip), Some(our_gif));
    }
    if peers.contains(&"gifsicle") {
        print_row(scene, "`gifsicle -O3`", gifsicle(&gif), Some(our_gif));
    }
    if peers.contains(&"png") {
        let our_frames = ours(scene, &folder.join("frames/"), 3);
        print_row(scene, "**mazereel, PNG frames**", our_frames, None);
        print_row(scene, "`png` crate, fast", png_crate(&clip, folder), Some(our_frames));
    }
    if peers.contains(&"video") {
        let theirs = ffmpeg_video(&clip, folder);
        for (kind, name) in [("MP4", "ours.mp4"), ("WebM", "ours.webm")] {
            let our_video = ours(scene, &folder.join(name), 1);
            print_row(scene, &format!("**mazereel, {kind}**"), our_video, None);
            print_row(scene, "ffmpeg, default H.264", theirs, Some(our_video));
        }
    }
}

/// Prints the table for the scenes and the peers that `words` name.
pub fn compare_all(words: &[&str]) {
    let (mut peers, mut scenes): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| PEERS.contains(word));
    if peers.is_empty() {
        // Raw RGB frames take gigabytes, so video is measured only on request.
        peers = PEERS.into_iter().filter(|&peer| peer != "video").collect();
    }
    if scenes.is_empty() {
        scenes = [&SCENES[..], &AGENT_SCENES].concat();
    }
    println!("| Scene | Encoder | CPU, ms | Wall, ms | Peak, MB | Bytes |");
    println!("|---|---|--:|--:|--:|--:|");
    for scene in scenes {
        let folder = tempfile::tempdir().unwrap();
        compare(&path_of(scene, folder.path()), &peers);
    }
}

/// The file of the `scene` with this name or path. If it has to be made, it goes to `folder`.
fn path_of(scene: &str, folder: &Path) -> PathBuf {
    if SCENES.contains(&scene) {
        format!("{}/benches/peers/scenes/{scene}.yaml", env!("CARGO_MANIFEST_DIR")).into()
    } else if let Some(Ok(count)) = scene.strip_prefix("agents-").map(str::parse) {
        agents::write_scene(folder, count)
    } else {
        scene.into()
    }
}
