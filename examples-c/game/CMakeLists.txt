find_package(SDL2 2.0.18 REQUIRED)

add_library(app STATIC app.c run.c controls.c saves.c input.c window.c sparks.c hud.c font.c)
target_link_libraries(app PUBLIC common SDL2::SDL2 PRIVATE scene)

add_executable(play main.c)
target_link_libraries(play app)

# Two other players of the same game: its test, and the one that the README's animation films.
foreach(player check film)
  add_executable(${player} EXCLUDE_FROM_ALL ../../tests/game/${player}.c ../../tests/game/hands.c)
  target_link_libraries(${player} app)
endforeach()
