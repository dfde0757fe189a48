// Which colour and figure each name has. This is the sprite sheet of all the examples.
#include <string.h>

#include "art.h"
#include "common/host.h"

enum {
  ROSE = 0xff4f7b,
  BLOOD = 0xd6335f,
  VIOLET = 0x8574ff,
  LIME = 0xd9f24a,
  AMBER = 0xf58a3c,
  SKY = 0x7df3ff
};

// Each name has a space on either side.
static const struct {
  const char *names;
  Look look;
} LOOKS[] = {
    {" ship hero knight rogue shockwave slash bomb ", {MINT, PLAIN}},
    {" boots gloves ", {MINT, WINGED}},
    {" warden lich oracle ", {ROSE, PLAIN}},
    {" mite ghoul rat ", {BLOOD, PLAIN}},
    {" witch archer ", {LIME, HORNED}},
    {" wasp bat ", {VIOLET, WINGED}},
    {" fairy familiar ", {0xff7ad9, WINGED}},
    {" brute ogre guard ", {AMBER, HORNED}},
    {" boar ", {0xc9b79a, HORNED}},
    {" priest ", {MAGIC, HORNED}},
    {" slime droplet ", {0x4fa8a0, PLAIN}},
    {" bomber ", {GOLD, PLAIN}},
    {" lance bolt bullet needle ", {SKY, PLAIN}},
    {" pellet ", {0xc8fff4, PLAIN}},
    {" rocket arrow ", {0xffb347, PLAIN}},
    {" blade saw ", {0x6f9dff, BLADE}},
    {" axe ", {0xb8c0d8, BLADE}},
    {" spark ", {0xfff47a, ZIGZAG}},
    {" orb shard dart ", {0xff8a2a, BALL}},
    {" petal ", {0xff5fb0, BALL}},
    {" pearl stalker ", {MAGIC, BALL}},
    {" drop ", {0x4f8cff, BALL}},
    {" seed ", {LIME, BALL}},
    {" frost ", {ICE, PLAIN}},
    {" blast ", {0xffa040, PLAIN}},
    {" ray ", {0x6dffc0, BLADE}},
    {" shell burst lane cleave quake spikes beam ", {DANGER, PLAIN}},
    {" gem flask puddle ", {0x3ee67a, PLAIN}},
    {" magnet lens candle tome plate whetstone powder ", {0x3ee67a, HORNED}},
    {" chest star ", {GOLD, PLAIN}},
    {" heart vigour feast ", {0xff9ecb, HEART}},
};

Look look_of(const char *name) {
  size_t length = strlen(name);
  for (uint32_t i = 0; i < COUNT(LOOKS); i++)
    for (const char *at = LOOKS[i].names; at[1]; at = strchr(at + 1, ' '))
      if (!strncmp(at + 1, name, length) && at[1 + length] == ' ') return LOOKS[i].look;
  return (Look){0xb8c0d8, PLAIN};
}
