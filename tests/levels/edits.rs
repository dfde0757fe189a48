//! The index of terrain keeps up with edits: a world that was edited answers as one that was restored whole.

use stockade::random::Rng;

use super::*;

fn drawn(world: &World, view: Option<Bounds>) -> Vec<RenderRow> {
    let mut rows = Vec::new();
    world.render(1.0, LayerFlags::ALL, view, |row| rows.push(row)).unwrap();
    rows
}

#[test]
fn casts_chunks_and_culled_drawing_follow_random_edits_and_rollbacks() {
    let (mut rng, mut world, mut ids) = (Rng::new(5), world_with(r#""pools": {}"#), Vec::new());
    let mut draw = move |most: f32| v(rng.range(-1.0, 1.0) as f32, rng.range(-1.0, 1.0) as f32) * most;
    let (mut earlier, mut met) = (Vec::new(), 0);
    world.save_light_into(&[], &mut earlier).unwrap();
    for round in 0..60 {
        for index in 0..40 {
            let row = Terrain {
                angle: draw(3.0).x,
                hp: 1.0,
                radius: 9.0,
                ..block(draw(2000.0), draw(1.0).abs() * v([20.0, 900.0][index % 2], 20.0) + 1.0)
            };
            let kind = TerrainKind(index as u32 % 5);
            let shape = if kind.is_boss_terrain() { ShapeKind::CIRCLE } else { row.shape };
            ids.extend_from_slice(world.add_terrain(&[Terrain { kind, shape, ..row }], &[]).unwrap());
        }
        let doomed: Vec<TerrainId> = ids.iter().copied().filter(|_| draw(1.0).x > 0.97).collect();
        world.remove_terrain(&doomed).unwrap();
        match round % 20 {
            5 => _ = world.remove_chunk([0, -1]).unwrap(),
            8 => world.shift_origin(draw(300.0)).unwrap(),
            11 => world.save_light_into(&[], &mut earlier).unwrap(),
            14 => world.restore(&earlier).unwrap(),
            17 => _ = world.cull_terrain().unwrap(),
            _ => {}
        }
        let mut copy = World::new(&WorldDef::default()).unwrap();
        copy.restore(&world.save(&[]).unwrap()).unwrap();
        assert_eq!(copy.hash(), world.hash());
        for _ in 0..20 {
            let ray = Cast {
                from: draw(2000.0),
                to: draw(2000.0),
                radius: draw(9.0).x.max(0.0),
                ..Cast::default()
            };
            assert_eq!(cast(&world, ray), cast(&copy, ray));
        }
        let in_chunk = |piece: &Terrain| [piece.chunk_x, piece.chunk_y] == [0, -1];
        let mut pieces: Vec<Terrain> = world.list_terrain(TerrainKind::PIECE).filter(in_chunk).collect();
        pieces.sort_by_key(|piece| piece.id);
        assert_eq!(world.list_chunk([0, -1]), pieces);
        let view = Bounds::around(draw(2000.0), draw(600.0).abs());
        let mut expected = drawn(&world, None);
        expected.retain(|row| {
            (row.position + row.radius).cmpge(view.min).all()
                && (row.position - row.radius).cmple(view.max).all()
        });
        assert_eq!(drawn(&world, Some(view)), expected);
        met += expected.len();
    }
    assert!(met > 1000 && world.info().terrain > 500, "{met}");
}
