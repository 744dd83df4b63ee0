// Package e2e tests the three programs as users run them. The scripts in
// testdata/script read as a manual of the command line.
package e2e
