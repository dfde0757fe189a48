// libbulletml's host of `danmaku`. It works a velocity out only when that changes, and tests each bullet
// against the player.
#include <bulletml/bulletmlparser.h>

#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "stockade.h"

namespace {

constexpr float DEGREE = static_cast<float>(M_PI / 180), PLAYER_Y = 200, REACH = 5 + 3;

struct Pattern;

struct Bullet final : BulletMLRunner {
  Pattern &pattern;
  StkVec2 at{}, way{};
  double direction = 0, speed = 0;
  bool is_gone = false;

  template <typename Start> Bullet(Start *start, Pattern &owner) : BulletMLRunner(start), pattern(owner) {
  }

  double getBulletDirection() override {
    return direction;
  }
  double getAimDirection() override {
    return std::atan2(-at.x, at.y - PLAYER_Y) / DEGREE;
  }
  double getBulletSpeed() override {
    return speed;
  }
  double getDefaultSpeed() override {
    return 1;
  }
  double getRank() override {
    return 0;
  }
  int getTurn() override;
  void doVanish() override {
    is_gone = true;
  }
  void doChangeSpeed(double value) override {
    speed = value;
  }
  void createSimpleBullet(double, double) override {
  }
  void createBullet(BulletMLState *state, double angle, double pace) override;

  void doChangeDirection(double angle) override {
    float radians = static_cast<float>(angle) * DEGREE;
    direction = angle, way = {std::sin(radians), -std::cos(radians)};
  }
};

struct Row {
  StkVec2 at, way;
};

struct Pattern {
  BulletMLParserTinyXML parser;
  std::unique_ptr<Bullet> source;
  std::vector<std::unique_ptr<Bullet>> bullets;
  std::vector<Row> rows;
  int turn = 0;
  uint32_t touches = 0;

  explicit Pattern(const char *path) : parser(path) {
  }
};

int Bullet::getTurn() {
  return pattern.turn;
}

void Bullet::createBullet(BulletMLState *state, double angle, double pace) {
  Bullet &child = *pattern.bullets.emplace_back(std::make_unique<Bullet>(state, pattern));
  child.at = at, child.speed = pace;
  child.doChangeDirection(angle);
}

} // namespace

extern "C" {

void *bulletml_new(const char *path) {
  auto *pattern = new Pattern(path);
  pattern->parser.build();
  pattern->source = std::make_unique<Bullet>(static_cast<BulletMLParser *>(&pattern->parser), *pattern);
  return pattern;
}

void bulletml_frame(void *host) {
  Pattern &pattern = *static_cast<Pattern *>(host);
  auto &bullets = pattern.bullets;
  size_t kept = 0;
  pattern.rows.clear();
  pattern.source->run();
  for (size_t i = 0; i < bullets.size(); i++) {
    Bullet &bullet = *bullets[i];
    bullet.run();
    if (bullet.is_gone) continue;
    pattern.rows.push_back({bullet.at, bullet.way});
    float speed = static_cast<float>(bullet.speed);
    bullet.at.x += bullet.way.x * speed, bullet.at.y += bullet.way.y * speed;
    float below = bullet.at.y - PLAYER_Y;
    pattern.touches += bullet.at.x * bullet.at.x + below * below < REACH * REACH;
    bullets[kept++].swap(bullets[i]);
  }
  bullets.resize(kept);
  pattern.turn++;
}

uint32_t bulletml_positions(const void *host, StkVec2 *out, uint32_t capacity) {
  uint32_t count = 0;
  for (const Row &row : static_cast<const Pattern *>(host)->rows)
    if (count < capacity) out[count++] = row.at;
  return count;
}

void bulletml_free(void *host) {
  delete static_cast<Pattern *>(host);
}
}
