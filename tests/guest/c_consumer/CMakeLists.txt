# A project that knows nothing of C++20.
cmake_minimum_required(VERSION 3.21)
project(c_consumer C)

if(THWACK)
  add_subdirectory(${THWACK} thwack)
else()
  # Only asking for the C API turns C++ on, which cannot be done in a function.
  function(find_headers)
    find_package(thwack REQUIRED)
  endfunction()
  find_headers()
  find_package(thwack REQUIRED COMPONENTS c)
endif()

add_executable(c_consumer main.c)
target_link_libraries(c_consumer PRIVATE thwack::c)

# The same program as a library that is installed, and then as what another project makes of that.
if(ENGINE)
  include(${ENGINE}/cmake/engine.cmake)
  file(WRITE ${PROJECT_BINARY_DIR}/nothing.c "")
  add_executable(from_engine ${PROJECT_BINARY_DIR}/nothing.c)
  target_link_libraries(from_engine PRIVATE installed::engine)
else()
  add_library(engine STATIC main.c)
  target_link_libraries(engine PRIVATE thwack::c)
  install(TARGETS engine EXPORT engine)
  install(EXPORT engine NAMESPACE installed:: DESTINATION cmake)
endif()
