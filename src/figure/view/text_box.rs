//! A rectangle of the page that is drawn again only when it has something else to say.

use super::traits::Context;
use crate::draw::{ItemId, Picture, Rect, Shape};
use crate::figure::Role;

/// A place on the page that shows a `Content`. Equal contents must give equal shapes, since
/// the box is drawn again only when its content changes.
pub struct TextBox<Content> {
    pub place: Rect,
    /// The place, widened a little for letters that reach out of it.
    bounds: Rect,
    item: ItemId,
    /// A rectangle behind the shapes, in the colour of the page. A transparent page has none.
    backing: Option<Shape>,
    shown: Option<Content>,
}

impl<Content: PartialEq> TextBox<Content> {
    pub fn new(context: &Context<'_>, place: Rect, picture: &mut Picture) -> Self {
        // A letter such as J reaches to the left of where its line begins.
        let overhang = if place.is_empty() { 0 } else { context.em / 4 };
        let bounds = Rect { x: place.x - overhang, width: place.width + overhang, ..place };
        let backing = if context.style.is_transparent {
            None
        } else {
            Some(Shape::Rect(bounds, context.cells.theme[Role::Background]))
        };
        let group = picture.add_item_group();
        Self { place, bounds, item: picture.add_item(group, bounds), backing, shown: None }
    }

    /// Shows `content`. `draw` gives its shapes, measured from the top left corner of the place.
    pub fn show(
        &mut self,
        content: Content,
        picture: &mut Picture,
        draw: impl FnOnce(&Content) -> Vec<Shape>,
    ) {
        if self.place.is_empty() || self.shown.as_ref() == Some(&content) {
            return;
        }
        let mut shapes = Vec::new();
        if let Some(backing) = self.backing {
            shapes.push(backing);
        }
        for shape in draw(&content) {
            let shape = shape.moved_by(self.place.corner());
            debug_assert!(
                shape.is_anchored_in(self.bounds),
                "{shape:?} is outside {:?}",
                self.bounds
            );
            shapes.push(shape);
        }
        picture.show_item(self.item, &shapes);
        self.shown = Some(content);
    }
}
