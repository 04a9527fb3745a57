//! The two kinds of video.

/// A codec, in the container that browsers expect for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codec {
    /// H.264, in an MP4 file.
    H264,
    /// VP9, in a WebM file.
    Vp9,
}

impl Codec {
    /// ffmpeg's name for the encoder.
    pub(super) fn encoder(self) -> &'static str {
        match self {
            Self::H264 => "libx264",
            Self::Vp9 => "libvpx-vp9",
        }
    }

    /// ffmpeg's options for the encoder and the container. They skip most of the search for motion,
    /// since little in a figure moves. They also fix a high quality, which keeps text sharp.
    pub(super) fn options(self) -> &'static str {
        match self {
            Self::H264 => "-preset ultrafast -coder cabac -qp 18 -movflags +faststart -f mp4",
            Self::Vp9 => {
                "-deadline realtime -cpu-used 8 -tune-content screen -lag-in-frames 0 \
                 -static-thresh 1 -crf 16 -b:v 0 -f webm"
            }
        }
    }

    /// Whether `file` was not cut short. A video file is a series of parts, each of which says how
    /// long it is, so the last part must end just where the file does.
    pub fn is_whole(self, mut file: &[u8]) -> bool {
        while let Some(length) = self.first_part_length(file) {
            if length == 0 || length > file.len() as u64 {
                return false;
            }
            file = &file[length as usize..];
            if file.is_empty() {
                return true;
            }
        }
        false
    }

    /// The length that the first part of `file` states; `None` if `file` is too short to state one.
    fn first_part_length(self, file: &[u8]) -> Option<u64> {
        match self {
            Self::H264 => mp4_box_length(file),
            Self::Vp9 => webm_element_length(file),
        }
    }
}

/// A part of an MP4 file is a box. It begins with its length and its name, of four bytes each. A
/// length of 1 means that the true length follows the name, in eight bytes.
fn mp4_box_length(bytes: &[u8]) -> Option<u64> {
    match big_endian(bytes.get(..4)?) {
        1 => bytes.get(8..16).map(big_endian),
        length => Some(length),
    }
}

/// A part of a WebM file is an element. It begins with two numbers: its id and the length of its
/// content. A number's first set bit says how many bytes the number takes: `1xxxxxxx` means one
/// byte, `01xxxxxx` means two, and so on. So `0x81` and `0x40 0x01` both stand for the length 1.
fn webm_element_length(bytes: &[u8]) -> Option<u64> {
    let id_bytes = bytes.first()?.leading_zeros() as usize + 1;
    let length_bytes = bytes.get(id_bytes)?.leading_zeros() as usize + 1;
    let header_bytes = id_bytes + length_bytes;
    // The marker (the leading zeros and the first set bit) takes one bit per byte of the length.
    let value_bits = length_bytes * (u8::BITS as usize - 1);
    let length_mask = (1 << value_bits) - 1;
    let content_bytes = big_endian(bytes.get(id_bytes..header_bytes)?) & length_mask;
    Some(header_bytes as u64 + content_bytes)
}

fn big_endian(bytes: &[u8]) -> u64 {
    let mut number = 0;
    for &byte in bytes {
        number = number << u8::BITS | u64::from(byte);
    }
    number
}
