/** The aggregator's API and dashboard. */
@NullMarked
package org.puzzlemill.aggregator.web;

import org.jspecify.annotations.NullMarked;
