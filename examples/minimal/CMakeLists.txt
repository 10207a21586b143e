# This folder is a whole project. Copy it, and configure it with -DTHWACK_GIT=<the repository's URL>.
cmake_minimum_required(VERSION 3.21)
project(minimal CXX)

if(NOT TARGET thwack::thwack)
  include(FetchContent)
  FetchContent_Declare(thwack GIT_REPOSITORY ${THWACK_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(thwack)
endif()
find_package(SDL2 REQUIRED)

add_executable(minimal main.cpp)
target_link_libraries(minimal PRIVATE thwack::thwack SDL2::SDL2)
