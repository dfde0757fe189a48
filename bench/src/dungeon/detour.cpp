// DetourCrowd's side of `dungeon`.
#include <recastnavigation/DetourCommon.h>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNode.h>

#include <array>
#include <cmath>
#include <vector>

#include "navmesh.h"

namespace {

constexpr float SPEED = 120 / METRE, DT = 1.0f / 60;
// Every chaser searches once in this many ticks.
constexpr int ROUND = 120;
// In between, the end of a corridor of at most this many polygons follows the player.
constexpr int NEAR = 4;
// The most polygons that the crowd's corridors take.
constexpr int CORRIDOR = 255;

using Point = std::array<float, 3>;

Point in_metres(StkVec2 at) {
  return {at.x / METRE, 0, at.y / METRE};
}

StkVec2 in_pixels(const float *at) {
  return {at[0] * METRE, at[2] * METRE};
}

dtCrowdAgentParams agent_params() {
  dtCrowdAgentParams params = {};
  params.radius = RADIUS, params.height = HEIGHT, params.maxSpeed = SPEED;
  params.maxAcceleration = 200;
  params.collisionQueryRange = 2.1f * RADIUS;
  params.separationWeight = 2;
  params.updateFlags = DT_CROWD_SEPARATION;
  return params;
}

} // namespace

// The chasers are the first `n` agents, and the player is the last.
class Detour {
public:
  explicit Detour(const Plan &plan) : n(plan.n), drawn(plan.n) {
    build_navmesh(plan, mesh);
    tile = static_cast<const dtNavMesh &>(mesh).getTile(0);
    // A search has up to four nodes a polygon.
    MUST(dtStatusSucceed(query.init(&mesh, DT_MAX_STATES_PER_NODE * tile->header->polyCount)));
    MUST(crowd.init(n + 1, RADIUS, &mesh));
    crowd.getEditableFilter(0)->setIncludeFlags(GROUND | DOORWAY);
    const dtCrowdAgentParams params = agent_params();
    for (int i = 0; i <= n; i++) {
      MUST(crowd.addAgent(in_metres(i < n ? plan.chasers[i] : plan.player).data(), &params) == i);
      MUST(crowd.getAgent(i)->state == DT_CROWDAGENT_STATE_WALKING);
    }
  }

  void frame(const Cue &cue) {
    if (cue.door_moves) set_door(cue.door_is_shut);
    move_player(cue.player);
    for (int i = 0; i < n; i++) {
      dtCrowdAgent &agent = *crowd.getEditableAgent(i);
      if (i % ROUND == ticks % ROUND || ticks == 0) {
        reroute(agent);
      } else if (agent.targetState == DT_CROWDAGENT_TARGET_VALID && agent.corridor.getPathCount() <= NEAR) {
        agent.corridor.moveTargetPosition(player.data(), &query, filter());
        aim(agent);
      }
    }
    crowd.update(DT, nullptr);
    draw(cue.player);
    ticks++;
  }

  void positions(StkVec2 *out) {
    for (int i = 0; i < n; i++) out[i] = in_pixels(crowd.getAgent(i)->npos);
  }

  size_t host_bytes() const {
    return drawn.size() * sizeof drawn[0];
  }

private:
  const dtQueryFilter *filter() const {
    return crowd.getFilter(0);
  }

  void set_door(bool is_shut) {
    for (int i = 0; i < tile->header->polyCount; i++)
      if (tile->polys[i].getArea() == DOORWAY)
        mesh.setPolyFlags(mesh.getPolyRefBase(tile) | i, is_shut ? 0 : DOORWAY);
  }

  void move_player(StkVec2 to) {
    query.findNearestPoly(in_metres(to).data(), crowd.getQueryHalfExtents(), filter(), &goal, player.data());
    MUST(goal);
    dtCrowdAgent &agent = *crowd.getEditableAgent(n);
    agent.corridor.reset(goal, player.data());
    dtVcopy(agent.npos, player.data());
  }

  // The host searches, since the crowd's own queue takes only 100 steps of search a tick for all its agents.
  void reroute(dtCrowdAgent &agent) {
    dtPolyRef path[CORRIDOR];
    int count = 0;
    query.findPath(agent.corridor.getFirstPoly(), goal, agent.npos, player.data(), filter(), path, &count,
                   CORRIDOR);
    if (count == 0) return;
    Point end = player;
    if (path[count - 1] != goal) query.closestPointOnPolyBoundary(path[count - 1], player.data(), end.data());
    agent.corridor.setCorridor(end.data(), path, count);
    agent.targetState = DT_CROWDAGENT_TARGET_VALID;
    aim(agent);
  }

  // Makes the end of its corridor an agent's target, so that the crowd sees no need to search.
  static void aim(dtCrowdAgent &agent) {
    agent.targetRef = agent.corridor.getLastPoly();
    dtVcopy(agent.targetPos, agent.corridor.getTarget());
  }

  void draw(StkVec2 eye) {
    size_t count = 0;
    for (int i = 0; i < n; i++) {
      const StkVec2 at = in_pixels(crowd.getAgent(i)->npos);
      if (std::fabs(at.x - eye.x) < VIEW_WIDTH / 2 && std::fabs(at.y - eye.y) < VIEW_HEIGHT / 2)
        drawn[count++] = at;
    }
  }

  const int n;
  int ticks = 0;
  dtNavMesh mesh;
  const dtMeshTile *tile;
  dtNavMeshQuery query;
  dtCrowd crowd;
  // Where the player is, and on which polygon.
  Point player;
  dtPolyRef goal;
  std::vector<StkVec2> drawn;
};

extern "C" {

Detour *detour_new(const Plan *plan) {
  return new Detour(*plan);
}

void detour_frame(Detour *detour, const Cue *cue) {
  detour->frame(*cue);
}

void detour_positions(Detour *detour, StkVec2 *out) {
  detour->positions(out);
}

// The bytes of the host's own buffers, which are not the library's.
size_t detour_bytes(const Detour *detour) {
  return detour->host_bytes();
}

void detour_free(Detour *detour) {
  delete detour;
}
}
