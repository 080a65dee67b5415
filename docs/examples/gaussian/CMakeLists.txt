cmake_minimum_required(VERSION 3.22)
project(Gaussian LANGUAGES CXX)

find_package(Interlin REQUIRED)

add_executable(gaussian gaussian.cpp)
target_link_libraries(gaussian PRIVATE Interlin::hmm)
