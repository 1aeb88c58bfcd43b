#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <iomanip>
#include <iostream>

namespace twintrace::benchmark {

template <typename Work>
double millisecondsOf(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline void report(const std::string& what, double milliseconds)
{
    std::cout << "  " << std::left << std::setw(58) << what << std::right << std::setw(8) << std::fixed
              << std::setprecision(1) << milliseconds << " ms\n";
}

// Each takes the paths of two traces.
void measureStages(const QStringList& paths);
void measureWindow(const QStringList& paths);
void measureRoofline(const QStringList& paths);

/// Returns once it is painted.
void showEmptyWindow();

} // namespace twintrace::benchmark
