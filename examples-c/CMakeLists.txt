# The examples see Stockade as any host does: one header and one built library.
cmake_minimum_required(VERSION 3.16)
project(stockade_examples C)

set(STOCKADE_LIB_DIR "${PROJECT_SOURCE_DIR}/../target/release" CACHE PATH "Where the built library is")

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
# Fused multiply-adds would make the host's own sums, and so its calls, differ between processors.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror -ffp-contract=off)

add_library(stockade_library INTERFACE)
target_include_directories(stockade_library INTERFACE "${PROJECT_SOURCE_DIR}/../include")
target_link_directories(stockade_library INTERFACE "${STOCKADE_LIB_DIR}")
target_link_libraries(stockade_library INTERFACE stockade m)

add_library(common STATIC common/host.c common/game.c common/timeline.c common/chunks.c)
target_include_directories(common PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(common PUBLIC CONTENT_DIR="${PROJECT_SOURCE_DIR}/content")
target_link_libraries(common PUBLIC stockade_library)

# The game and the headless examples draw the same scene, each on its own canvas.
add_library(scene OBJECT draw/scene.c draw/art.c draw/looks.c draw/tiles.c)
target_link_libraries(scene common)

find_package(ZLIB REQUIRED)
add_library(pictures STATIC draw/camera.c draw/raster.c draw/png.c)
target_link_libraries(pictures PUBLIC common PRIVATE scene ZLIB::ZLIB)

add_executable(hello hello.c)
target_link_libraries(hello stockade_library)

add_executable(boss boss.c)
target_link_libraries(boss pictures)

add_executable(dungeon dungeon.c)
target_link_libraries(dungeon pictures)

add_executable(keep keep.c)
target_link_libraries(keep pictures)

add_executable(maze maze.c)
target_link_libraries(maze pictures)

add_executable(own_physics own_physics.c)
target_link_libraries(own_physics common)

add_executable(replay replay.c)
target_link_libraries(replay common)

add_executable(rollback rollback.c)
target_link_libraries(rollback common)

add_executable(survivors survivors.c)
target_link_libraries(survivors pictures)

option(STOCKADE_GAME "Build the game, which needs SDL2" OFF)
if(STOCKADE_GAME)
  add_subdirectory(game)
endif()
