//! The keys of tiles, places and levels.

use bytemuck::{Pod, Zeroable};

use crate::base::{DefId, DefKind};
use crate::files::content::shape::{Form, Form::*, Shape, bytes, keys};
use crate::model::defs::{
    BlockFlags, LevelDef, LevelFlags, PlaceDef, PlaceFlags, Terrain, TerrainFlags, TerrainKind, TileDef,
};

const BLOCKS: Form = AnyOf(&[
    ("all", BlockFlags::ALL.bits()),
    ("walkers", BlockFlags::WALKERS.bits()),
    ("flyers", BlockFlags::FLYERS.bits()),
    ("shots", BlockFlags::SHOTS.bits()),
    ("sight", BlockFlags::SIGHT.bits()),
]);

const PLACE_NAME: Form = Name(&[DefKind::PLACE]);

pub(super) static TILE: Shape = Shape::new(
    "tile",
    |_, _| bytes(TileDef::default()),
    keys! { TileDef;
        blocks: BLOCKS, "What it stops.";
        hp: F64, "The health of each, or 0 if it can't be broken.";
        breaks_into: Name(&[DefKind::TILE]), "What a broken one becomes. Without this its cell is left empty.";
        dps: F32, "Damage a second to a walker on it, if hazard zones hurt that one.";
        speed: F32, "Multiplies the speed of a walker on it.";
        triggers in _: Behaviour("triggers"), "What it does when something happens to it.";
        tags in _: Behaviour("tags"), "Words that conditions can tell it by.";
    },
);

pub(super) static PLACE: Shape = Shape::new(
    "place",
    |_, _| bytes(PlaceDef::default()),
    keys! { PlaceDef;
        teams: Set, "Its zone reports the coming and going of these teams, besides all players'.";
        quiet in flags: On(PlaceFlags::QUIET.bits()), "A player who enters its zone does not wake those who sleep there.";
        triggers in _: Behaviour("triggers"), "What each thing of this name does when something happens to it.";
        script in _: Behaviour("steps"), "What each does from the time that it appears.";
        tags in _: Behaviour("tags"), "Words that conditions can tell it by.";
    },
);

pub(in crate::files::content) static LEVEL: Shape = Shape::new(
    "level",
    |scale, _| bytes(LevelDef::new(scale)),
    keys! { LevelDef;
        tile_size: Extent, "The width and the height of a tile.";
        origin: Vector, "The corner of its rows that has the least x and y.";
        y_up in flags: On(LevelFlags::Y_UP.bits()), "Its first row has the greatest y, and not the least.";
        legend in _: Legend(&SYMBOL), "What each character of its rows stands for. `.` and a space are empty if it lacks them.";
        rows in _: Picture, "Its tiles from the top, a character for each. All rows are as long.";
        shapes in _: Things(&SHAPE, TerrainKind::PIECE), "Obstacles and hazard zones that are off the grid.";
        markers in _: Things(&MARKER, TerrainKind::MARKER), "Points to spawn at. Several may have one name.";
        zones in _: Things(&ZONE, TerrainKind::ZONE), "Regions. Those of one name count as one.";
        doors in _: Things(&DOOR, TerrainKind::DOOR), "Obstacles that open and shut.";
    },
);

/// What one character of a level's rows stands for.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub(in crate::files::content) struct Symbol {
    pub tile: DefId,
    pub marker: DefId,
    pub zone: DefId,
    pub door: DefId,
    pub flags: TerrainFlags,
}

static SYMBOL: Shape = Shape {
    has_short_form: true,
    ..Shape::new(
        "symbol",
        |_, _| bytes(Symbol::default()),
        keys! { Symbol;
            tile: Name(&[DefKind::TILE]), "The tile in its cell.";
            marker: PLACE_NAME, "A marker in the middle of its cell.";
            zone: PLACE_NAME, "A zone over the box round all cells that have it. Two opposite corners are enough.";
            door: PLACE_NAME, "A door over each row or block of cells that have it.";
            shut in flags: On(TerrainFlags::SHUT.bits()), "That door starts shut.";
            manual in flags: On(TerrainFlags::MANUAL.bits()), "No encounter moves that door.";
        },
    )
};

fn solid(_: f32, _: Option<&str>) -> Vec<u8> {
    bytes(Terrain { blocks: BlockFlags::ALL, ..Terrain::default() })
}

fn open(_: f32, _: Option<&str>) -> Vec<u8> {
    bytes(Terrain::default())
}

/// The keys of something with an outline, after its own.
macro_rules! outlined {
    ($($own:tt)+) => {
        keys! { Terrain;
            $($own)+
            position: Vector, "Its centre, or the point that its corners are from.";
            radius: F32, "A circle's radius. Give this, `half_size` or `corners`.";
            half_size: Extent, "Half a box's width and height.";
            corners in _: Corners, "A convex polygon's 3 to 16 corners.";
            angle: Angle, "How far a box or a polygon is turned.";
            user: U32, "A value of the host's.";
        }
    };
}

static SHAPE: Shape = Shape::new(
    "shape",
    solid,
    outlined! {
        blocks: BLOCKS, "What it stops.";
        hp: F64, "With this it is a prop, which can be broken.";
        dps: F32, "With this it is a hazard zone, which is a circle and stops nothing.";
        name in place: PLACE_NAME, "A name for the host to find it by.";
    },
);

static MARKER: Shape = Shape::new(
    "marker",
    open,
    keys! { Terrain;
        name in place: PLACE_NAME, "What it goes by.";
        position: Vector, "Where it is.";
        user: U32, "A value of the host's.";
    },
)
.needing_first();

static ZONE: Shape =
    Shape::new("zone", open, outlined! { name in place: PLACE_NAME, "What it goes by."; }).needing_first();

static DOOR: Shape = Shape::new(
    "door",
    solid,
    outlined! {
        name in place: PLACE_NAME, "What it goes by.";
        zone: PLACE_NAME, "The zone whose encounters move it. Without this, those of every zone that it touches do.";
        shut in flags: On(TerrainFlags::SHUT.bits()), "It is shut until the host opens it, or an encounter of its zone is won.";
        manual in flags: On(TerrainFlags::MANUAL.bits()), "No encounter moves it.";
        blocks: BLOCKS, "What it stops while it is shut.";
    },
);
