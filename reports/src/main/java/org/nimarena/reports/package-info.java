/**
 * Internal: counts a run's games and writes its reports. Only {@link org.nimarena.reports.Report} and the records
 * inside it, which mirror {@code report.json}, are for use from outside.
 */
@NullMarked
package org.nimarena.reports;

import org.jspecify.annotations.NullMarked;
