// Plays the keep as examples-c/keep.c does, through one entry of the package, and gives the line that C ends on.
export function play({ ActorFlags, AnswerKind, OutcomeKind, World }, content) {
  const { world, start } = World.fromContent(content);
  world.startEncounter(start);
  const knight = world.actors.first("all", ActorFlags.Player);
  while (world.info().outcome === OutcomeKind.Running) {
    for (let first; (first = world.builds.choices(knight)[0]); ) world.builds.answer(knight, AnswerKind.Take, first.modifier);
    world.step();
    world.poll();
  }
  const { tick, outcome } = world.info();
  return `tick ${tick} hash ${world.stateHash()} outcome ${outcome === OutcomeKind.Won ? "won" : "lost"}`;
}
