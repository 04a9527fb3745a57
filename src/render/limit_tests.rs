//! The limits that only a graph of very many edges can reach. Its picture is made directly here,
//! since reading and laying out such a graph would take long.

use crate::draw::{Font, Ink, Inks, Picture, Rect, Shape, Size};
use crate::encode::web::{AnimatedSvg, player};
use crate::raster::{Painter, Palette, Rasteriser};

fn picture_with_fixed_shapes(count: usize) -> Picture {
    let mut picture = Picture::new(Size { width: 10, height: 10 }, 1);
    let shape = Shape::Rect(Rect::new(0, 0, 1, 1), Ink::hex(0));
    picture.add_to_backdrop(std::iter::repeat_n(shape, count));
    picture
}

#[test]
fn a_player_takes_750_000_edges_and_no_more() {
    assert!(player::check_first_frame(&picture_with_fixed_shapes(750_000)).is_ok());
    let error = player::check_first_frame(&picture_with_fixed_shapes(750_001)).unwrap_err();
    let reason = "750,001 edges and other fixed shapes, and the limit is 750,000";
    assert!(error.message().ends_with(reason), "{error}");
}

#[test]
fn an_animated_svg_takes_a_million_fixed_shapes_and_no_more() {
    assert!(AnimatedSvg::check_first_frame(&picture_with_fixed_shapes(1_000_000)).is_ok());
    let error = AnimatedSvg::check_first_frame(&picture_with_fixed_shapes(1_000_001)).unwrap_err();
    assert!(error.message().contains("1,000,001 shapes that never change"), "{error}");
}

#[test]
fn an_animation_takes_240_million_pixels_of_crossing_lines() {
    // The limit is 30 million fragments (see `raster/crowd.rs`), and a line has one for every
    // 8 pixels of its width plus its height. That makes 4,000 / 8 = 500 fragments here, so about
    // 60,000 lines fit, and 72,000 are 1.2 times as many.
    let size = Size { width: 3000, height: 1000 };
    let check = |lines: usize| {
        let mut picture = Picture::new(size, 1);
        let group = picture.add_item_group();
        for _ in 0..lines {
            picture.add_item(group, Rect::of_size(size));
        }
        let painter = Painter::new(Palette::new(&Inks::default(), None), Font::default());
        Rasteriser::new(&picture, painter).check_can_follow(&picture)
    };
    assert!(check(59_000).is_ok());
    let error = check(72_000).unwrap_err();
    assert!(error.message().ends_with("1.2 times as long as the limit"), "{error}");
}
