/** What the genres' notations share: texts, cells, boards, links and game ids. */
@NullMarked
package org.puzzlemill.solver.notation;

import org.jspecify.annotations.NullMarked;
