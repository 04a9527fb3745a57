//! A picture that logs its changes. Views write to it, and every output reads it:
//! a still takes it as it stands, and an animation takes its changes.
//!
//! A tile is the shapes of one cell. A tile map has a slot for each cell, and each slot shows a
//! tile. An update takes the picture from one moment to the next.

use rustc_hash::FxHashMap;

use super::{Rect, Shape, Size, Tile, TileId, TileMap};

/// Identifies a [`Group`] of a picture. A later group lies over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupId(usize);

impl GroupId {
    /// Groups are numbered from 0, in painting order.
    pub fn index(self) -> usize {
        self.0
    }
}

/// Identifies an [`Item`] of a picture. Within a group, a later item lies over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ItemId(u32);

impl ItemId {
    /// Items are numbered from 0, in the order in which they were added.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Shapes that change together, such as a caption or the numbers of a cell.
pub struct Item {
    pub group: GroupId,
    /// The rectangle that holds whatever shapes the item will have. It never changes.
    pub place: Rect,
    /// The shapes that it has now, in painting order.
    pub shapes: Vec<Shape>,
}

/// One layer of a picture: either a tile map or a list of items.
pub enum Group {
    Tiles(TileMap),
    Items(Vec<ItemId>),
}

/// A backdrop, and groups of tiles and items over it.
pub struct Picture {
    /// The picture is this many times as large as the views draw it.
    scale: i32,
    size: Size,
    backdrop: Vec<Shape>,
    groups: Vec<Group>,
    moving_groups: Vec<GroupId>,
    items: Vec<Item>,
    tiles: Vec<Tile>,
    /// Finds a tile by its shapes, so that equal tiles are stored once.
    tile_ids: FxHashMap<Tile, TileId>,
    /// The items that changed in the latest update.
    changed_items: Vec<ItemId>,
    /// The shapes that those items lost or gained.
    changed_shapes: Vec<(ItemId, Shape)>,
    /// How many updates have begun.
    updates: usize,
}

/// The methods that views draw with.
impl Picture {
    /// An empty picture. Its `size`, and all that is drawn on it, come out `scale` times as
    /// large each way.
    pub fn new(size: Size, scale: i32) -> Self {
        Self {
            scale,
            size: size.scaled(scale),
            backdrop: Vec::new(),
            groups: Vec::new(),
            moving_groups: Vec::new(),
            items: Vec::new(),
            tiles: Vec::new(),
            tile_ids: FxHashMap::default(),
            changed_items: Vec::new(),
            changed_shapes: Vec::new(),
            updates: 0,
        }
    }

    /// Adds shapes that lie under all else and never change.
    pub fn add_to_backdrop(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        self.backdrop.extend(shapes.into_iter().map(|shape| shape.scaled(self.scale)));
    }

    /// Adds a tile map, over all the groups so far.
    pub fn add_tile_map(&mut self, map: TileMap) -> GroupId {
        self.groups.push(Group::Tiles(map.scaled(self.scale)));
        GroupId(self.groups.len() - 1)
    }

    /// Adds a group for items, over all the groups so far.
    pub fn add_item_group(&mut self) -> GroupId {
        self.groups.push(Group::Items(Vec::new()));
        GroupId(self.groups.len() - 1)
    }

    /// Like [`add_item_group`](Self::add_item_group), for small items that move about in a large
    /// `place`. That rectangle says little of where such an item is, so an output uses its shapes.
    pub fn add_moving_group(&mut self) -> GroupId {
        let group = self.add_item_group();
        self.moving_groups.push(group);
        group
    }

    /// Adds an item with no shapes yet. Every item must be added before the first update.
    pub fn add_item(&mut self, group: GroupId, place: Rect) -> ItemId {
        let id = ItemId(self.items.len() as u32);
        if let Group::Items(items) = &mut self.groups[group.0] {
            items.push(id);
        }
        self.items.push(Item {
            group,
            place: place.scaled(self.scale).intersection(Rect::of_size(self.size)),
            shapes: Vec::new(),
        });
        id
    }

    /// Adds a tile that any slot may show. Equal tiles get the same id.
    pub fn add_tile(&mut self, tile: Tile) -> TileId {
        let tile = self.scaled_tile(tile);
        *self.tile_ids.entry(tile).or_insert_with_key(|tile| {
            self.tiles.push(tile.clone());
            TileId(self.tiles.len() as u32 - 1)
        })
    }

    /// Adds a tile that only one slot can show, as in a maze of rings. Unlike
    /// [`add_tile`](Self::add_tile), this does not look for an equal tile.
    pub fn add_unshared_tile(&mut self, tile: Tile) -> TileId {
        self.tiles.push(self.scaled_tile(tile));
        TileId(self.tiles.len() as u32 - 1)
    }

    fn scaled_tile(&self, mut tile: Tile) -> Tile {
        for (_, shape) in &mut tile {
            *shape = shape.scaled(self.scale);
        }
        tile.shrink_to_fit();
        tile
    }

    /// Frees the tiles that the latest update replaced and that no slot can show again. An
    /// output calls this once it has read the update.
    pub fn forget_replaced_tiles(&mut self) {
        for group in &self.groups {
            if let Group::Tiles(map) = group
                && !map.shares_tiles()
            {
                for change in &map.changes {
                    // The tile is emptied and not removed, since ids are indices into the list.
                    self.tiles[change.old.index()] = Tile::new();
                }
            }
        }
    }

    /// Starts a new log of changes.
    pub fn begin_update(&mut self) {
        self.updates += 1;
        self.changed_items.clear();
        self.changed_shapes.clear();
        for group in &mut self.groups {
            if let Group::Tiles(map) = group {
                map.changes.clear();
            }
        }
    }

    /// Puts `tiles`, each a slot and its new tile, in the tile map `group`. An update must name
    /// each slot at most once, and must name the slots in ascending order.
    #[inline]
    pub fn show_tiles(&mut self, group: GroupId, tiles: &[(u32, TileId)]) {
        let is_new = self.is_new();
        if let Group::Tiles(map) = &mut self.groups[group.0] {
            if is_new {
                map.show_first(tiles);
            } else {
                map.show(tiles);
            }
        }
    }

    /// Replaces the shapes of an item.
    pub fn show_item(&mut self, id: ItemId, shapes: &[Shape]) {
        let is_new = self.is_new();
        let scale = self.scale;
        let old = &mut self.items[id.index()].shapes;

        // Mostly only a few shapes change, such as the digits in a line of text. The shapes that
        // stay the same at the start and at the end of the list are left alone.
        // The old shapes are already scaled, so each new shape is scaled before it is compared.
        let is_same = |&(before, now): &(&Shape, &Shape)| *before == now.scaled(scale);
        let same_at_start = old.iter().zip(shapes).take_while(is_same).count();
        let old_rest = old[same_at_start..].iter().rev();
        let new_rest = shapes[same_at_start..].iter().rev();
        let same_at_end = old_rest.zip(new_rest).take_while(is_same).count();
        let removed = same_at_start..old.len() - same_at_end;
        let added = &shapes[same_at_start..shapes.len() - same_at_end];
        if removed.is_empty() && added.is_empty() {
            return;
        }

        let added = added.iter().map(|shape| shape.scaled(scale));
        if !is_new {
            self.changed_items.push(id);
            let log = |shape| self.changed_shapes.push((id, shape));
            for_each_difference(&old[removed.clone()], added.clone(), log);
        }
        old.splice(removed, added);
    }
}

/// Calls `visit` with the shapes that leave or arrive when the `new` list replaces the `old` one.
///
/// A shape that is in both lists, such as the bar behind a row whose text changes, need not be
/// painted again. It must keep its order among the other shapes that stay, so the search for it
/// goes only forwards.
fn for_each_difference(
    mut old: &[Shape],
    new: impl Iterator<Item = Shape>,
    mut visit: impl FnMut(Shape),
) {
    /// A shape is looked for among this many, so that long lists do not take quadratic time.
    const MOST_SEARCHED: usize = 32;
    for shape in new {
        let Some(index) = old.iter().take(MOST_SEARCHED).position(|&before| before == shape) else {
            visit(shape);
            continue;
        };
        for &skipped in &old[..index] {
            visit(skipped);
        }
        old = &old[index + 1..];
    }
    for &left_over in old {
        visit(left_over);
    }
}

/// The methods that outputs read with.
impl Picture {
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the latest update was the first. That update logs no changes, as all is new.
    pub fn is_new(&self) -> bool {
        self.updates <= 1
    }

    /// The shapes that lie under all else, in painting order.
    pub fn backdrop(&self) -> &[Shape] {
        &self.backdrop
    }

    /// Every group, in painting order.
    pub fn groups(&self) -> impl Iterator<Item = (GroupId, &Group)> {
        self.groups.iter().enumerate().map(|(index, group)| (GroupId(index), group))
    }

    /// The groups that are tile maps, in painting order.
    pub fn tile_maps(&self) -> impl Iterator<Item = (GroupId, &TileMap)> {
        self.groups().filter_map(|(id, group)| match group {
            Group::Tiles(map) => Some((id, map)),
            Group::Items(_) => None,
        })
    }

    /// Whether `group` was added as a [moving group](Self::add_moving_group).
    pub fn is_moving(&self, group: GroupId) -> bool {
        self.moving_groups.contains(&group)
    }

    /// The smallest rectangle that holds the places of all these `items`.
    pub fn place_of_all(&self, items: &[ItemId]) -> Rect {
        let places = items.iter().map(|&id| self.item(id).place);
        places.filter(|place| !place.is_empty()).reduce(Rect::union).unwrap_or_default()
    }

    /// Every item, in the order in which they were added.
    pub fn items(&self) -> impl ExactSizeIterator<Item = (ItemId, &Item)> {
        self.items.iter().enumerate().map(|(index, item)| (ItemId(index as u32), item))
    }

    pub fn item(&self, id: ItemId) -> &Item {
        &self.items[id.index()]
    }

    /// Every tile so far, by [`TileId::index`].
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The shapes that may have come or gone in the latest update, item by item.
    pub fn changed_shapes(&self) -> &[(ItemId, Shape)] {
        &self.changed_shapes
    }

    /// The items whose shapes changed in the latest update.
    pub fn changed_items(&self) -> &[ItemId] {
        &self.changed_items
    }
}
