/** What the genres' notations share: texts, cells, boards, links and game ids. */
@Internal
@NullMarked
package org.puzzlemill.solver.notation;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
