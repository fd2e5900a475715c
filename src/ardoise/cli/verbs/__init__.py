"""One module for each verb, which holds it as `VERB`."""
