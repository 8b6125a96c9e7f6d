/** One solved record as the dashboard shows it. */
@Internal
@NullMarked
package org.puzzlemill.formats.view;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
