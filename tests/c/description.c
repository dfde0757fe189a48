/* api/api.json agrees with the header on each constant, size and offset. That the tables compile shows the
 * same of each field's type and each function's signature. */
#include "scene.h"
#include "tables.h"

int main(void) {
  for (const Claim *claim = CLAIMS; claim < CLAIMS + COUNT(CLAIMS); claim++)
    check_near(claim->in_header, claim->described, 0, __FILE__, __LINE__, claim->text);
  return check_summary();
}
