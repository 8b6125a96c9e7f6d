/** Benchmarks. Each runs its two sides in turn, so that a noisy machine weighs on both alike. */
@NullMarked
package org.puzzlemill.benchmarks;

import org.jspecify.annotations.NullMarked;
