/** The aggregator's API and dashboard. */
@Internal
@NullMarked
package org.puzzlemill.aggregator.web;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
