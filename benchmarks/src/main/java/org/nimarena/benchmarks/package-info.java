/** Internal: measures speed, as ratios to yardsticks timed in the same run. */
@NullMarked
package org.nimarena.benchmarks;

import org.jspecify.annotations.NullMarked;
