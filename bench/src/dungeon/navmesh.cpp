// Builds the navigation mesh of `dungeon` with Recast.
#include "navmesh.h"

#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <cmath>
#include <memory>

namespace {

// A cell is about a chaser's radius wide, and the mesh keeps one cell from the walls.
constexpr int CELLS_A_TILE = 3;
constexpr float CELL = 1.0f / CELLS_A_TILE;
// In cells.
constexpr int HEADROOM = 3, CLIMB = 1;
// Regions of fewer cells than this are merged into their neighbours.
constexpr int SMALL_REGION = 400;

template <typename T> std::unique_ptr<T, void (*)(T *)> own(T *made, void (*release)(T *)) {
  MUST(made);
  return {made, release};
}

unsigned char area_of(const Plan &plan, int x, int z) {
  for (int row = z - 1; row <= z + 1; row++)
    for (int column = x - 1; column <= x + 1; column++)
      if (plan.tiles[row / CELLS_A_TILE * plan.side + column / CELLS_A_TILE] != FLOOR) return RC_NULL_AREA;
  bool is_doorway =
      std::fabs((x + 0.5f) * CELL * METRE - plan.door.x) < plan.door_half_size.x + CELL * METRE &&
      std::fabs((z + 0.5f) * CELL * METRE - plan.door.y) < plan.door_half_size.y + CELL * METRE;
  return is_doorway ? DOORWAY : GROUND;
}

void build_polygons(const Plan &plan, rcPolyMesh &polygons) {
  rcContext context(false);
  const int cells = plan.side * CELLS_A_TILE;
  const float least[3] = {0, 0, 0}, most[3] = {float(plan.side), HEIGHT, float(plan.side)};
  auto field = own(rcAllocHeightfield(), rcFreeHeightField);
  MUST(rcCreateHeightfield(&context, *field, cells, cells, least, most, CELL, CELL));
  for (int z = 1; z < cells - 1; z++)
    for (int x = 1; x < cells - 1; x++)
      if (unsigned char area = area_of(plan, x, z))
        MUST(rcAddSpan(&context, *field, x, z, 0, 1, area, CLIMB));

  auto compact = own(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  MUST(rcBuildCompactHeightfield(&context, HEADROOM, CLIMB, *field, *compact));
  MUST(rcBuildDistanceField(&context, *compact));
  MUST(rcBuildRegions(&context, *compact, 0, 0, SMALL_REGION));

  // Walls are followed exactly, and no edge is split for its length.
  auto contours = own(rcAllocContourSet(), rcFreeContourSet);
  MUST(rcBuildContours(&context, *compact, 0.1f, 0, *contours));
  MUST(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, polygons));
}

} // namespace

void build_navmesh(const Plan &plan, dtNavMesh &mesh) {
  auto polygons = own(rcAllocPolyMesh(), rcFreePolyMesh);
  build_polygons(plan, *polygons);
  for (int i = 0; i < polygons->npolys; i++) polygons->flags[i] = polygons->areas[i];

  dtNavMeshCreateParams params = {};
  params.verts = polygons->verts, params.vertCount = polygons->nverts;
  params.polys = polygons->polys, params.polyCount = polygons->npolys, params.nvp = polygons->nvp;
  params.polyFlags = polygons->flags, params.polyAreas = polygons->areas;
  rcVcopy(params.bmin, polygons->bmin), rcVcopy(params.bmax, polygons->bmax);
  params.walkableHeight = HEIGHT, params.walkableRadius = RADIUS, params.walkableClimb = CLIMB * CELL;
  params.cs = params.ch = CELL, params.buildBvTree = true;
  unsigned char *data;
  int size;
  MUST(dtCreateNavMeshData(&params, &data, &size));
  MUST(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}
