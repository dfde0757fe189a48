// The map of `dungeon` as a navigation mesh.
#ifndef NAVMESH_H
#define NAVMESH_H

#include <recastnavigation/DetourNavMesh.h>

#include <cstdio>
#include <cstdlib>

#include "plan.h"

#define MUST(test) ((test) ? (void)0 : (std::fprintf(stderr, "Detour failed: %s\n", #test), std::exit(1)))

// Detour's tolerances are made for metres, so a tile is one.
constexpr float METRE = TILE;
constexpr float RADIUS = 10 / METRE, HEIGHT = 2;

// The flags of polygons, and the areas that they come from.
enum : unsigned char { GROUND = 1, DOORWAY = 2 };

// It has one tile. Brittle rock is rock.
void build_navmesh(const Plan &plan, dtNavMesh &mesh);

#endif
