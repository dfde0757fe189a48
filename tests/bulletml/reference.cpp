// Plays a pattern with libbulletml, and writes each frame's count of bullets and their positions as doubles.
// Usage: reference FILE RANK FRAMES MOST_BULLETS TARGET_X TARGET_Y
// The source is at the origin and faces +x. A bullet first runs in the frame that it is fired, and all then
// move.
#include <bulletml/bulletmlparser.h>

#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <memory>

namespace {

struct Bullet {
  double x = 0, y = 0, direction = 90, speed = 0, drift_x = 0, drift_y = 0;
  bool is_gone = false;
  std::unique_ptr<BulletMLRunner> runner;
};

constexpr double DEGREE = M_PI / 180;
std::list<Bullet> bullets;
double rank, target_x, target_y;
int frame;

class Runner : public BulletMLRunner {
public:
  template <typename Start> Runner(Start *start, Bullet &bullet) : BulletMLRunner(start), own(bullet) {
  }

  double getBulletDirection() override {
    return own.direction;
  }
  double getAimDirection() override {
    return std::atan2(target_x - own.x, own.y - target_y) / DEGREE;
  }
  double getBulletSpeed() override {
    return own.speed;
  }
  double getDefaultSpeed() override {
    return 1;
  }
  double getRank() override {
    return rank;
  }
  int getTurn() override {
    return frame;
  }
  double getBulletSpeedX() override {
    return own.drift_x;
  }
  double getBulletSpeedY() override {
    return own.drift_y;
  }
  void doVanish() override {
    own.is_gone = true;
  }
  void doChangeDirection(double direction) override {
    own.direction = direction;
  }
  void doChangeSpeed(double speed) override {
    own.speed = speed;
  }
  void doAccelX(double speed) override {
    own.drift_x = speed;
  }
  void doAccelY(double speed) override {
    own.drift_y = speed;
  }

  void createSimpleBullet(double direction, double speed) override {
    Bullet &child = bullets.emplace_back();
    child.x = own.x, child.y = own.y, child.direction = direction, child.speed = speed;
  }

  void createBullet(BulletMLState *state, double direction, double speed) override {
    createSimpleBullet(direction, speed);
    bullets.back().runner = std::make_unique<Runner>(state, bullets.back());
  }

private:
  Bullet &own;
};

void put(double number) {
  std::fwrite(&number, sizeof number, 1, stdout);
}

} // namespace

int main(int argc, char **argv) {
  if (argc != 7) return 2;
  BulletMLParserTinyXML parser(argv[1]);
  parser.build();
  rank = std::atof(argv[2]), target_x = std::atof(argv[5]), target_y = std::atof(argv[6]);
  Bullet source;
  source.runner = std::make_unique<Runner>(static_cast<BulletMLParser *>(&parser), source);
  auto run = [](Bullet &bullet) {
    if (bullet.runner && !bullet.is_gone) bullet.runner->run();
  };
  auto fly = [](Bullet &bullet) {
    bullet.x += std::sin(bullet.direction * DEGREE) * bullet.speed + bullet.drift_x;
    bullet.y += bullet.drift_y - std::cos(bullet.direction * DEGREE) * bullet.speed;
  };
  for (; frame < std::atoi(argv[3]) && bullets.size() <= std::strtoul(argv[4], nullptr, 10); frame++) {
    run(source);
    for (Bullet &bullet : bullets) run(bullet);
    bullets.remove_if([](const Bullet &bullet) { return bullet.is_gone; });
    put(static_cast<double>(bullets.size()));
    for (Bullet &bullet : bullets) put(bullet.x), put(bullet.y), fly(bullet);
    fly(source);
  }
}
