find_package(benchmark QUIET)
find_package(glm QUIET)
find_library(XXHASH_LIBRARY xxhash)
if(NOT benchmark_FOUND OR NOT glm_FOUND OR NOT XXHASH_LIBRARY)
  return()
endif()

add_executable(bench EXCLUDE_FROM_ALL main.cpp c_bench.cpp crowd_bench.cpp math_bench.cpp near_miss_bench.cpp state_bench.cpp view_bench.cpp
               growth_bench.cpp debug_frame.cpp debug_frame_on_core.cpp debug_core.cpp)
set_source_files_properties(debug_frame.cpp debug_frame_on_core.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(debug_frame_on_core.cpp debug_core.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_definitions(bench PRIVATE THWACK_COMPILE="${CMAKE_CXX_COMPILER} -std=c++20 -O2 -I '${PROJECT_SOURCE_DIR}/include'"
                           THWACK_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
                           THWACK_ONE_FILE_OBJECT="${CMAKE_CURRENT_BINARY_DIR}/one_file.o")
target_link_libraries(bench PRIVATE thwack::thwack thwack::c benchmark::benchmark fmt::fmt glm::glm ${XXHASH_LIBRARY})
