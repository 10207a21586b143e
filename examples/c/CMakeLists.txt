# This folder is a whole project. Copy it, and configure it with -DTHWACK_GIT=<the repository's URL>.
cmake_minimum_required(VERSION 3.21)
project(bricks C)

if(NOT TARGET thwack::c)
  include(FetchContent)
  FetchContent_Declare(thwack GIT_REPOSITORY ${THWACK_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(thwack)
endif()
find_package(SDL2 REQUIRED)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)

add_executable(bricks draw.c game.c main.c)
set_target_properties(bricks PROPERTIES C_STANDARD 99)
target_compile_definitions(bricks PRIVATE SDL_MAIN_HANDLED)
target_include_directories(bricks PRIVATE ${thwack_SOURCE_DIR}/examples/sdl)  # For juice.h.
target_include_directories(bricks SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(bricks PRIVATE thwack::c SDL2::SDL2 $<$<BOOL:${UNIX}>:m>)
